/** A tab that is hidden during the wait never paints. */
const LONGEST_WAIT_MS = 100;

/** Waits until what a tap changed is on screen. */
export async function afterPaint() {
  if (document.hidden) return;
  await new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
}
