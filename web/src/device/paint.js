/** Waits until what a tap changed is on screen. A hidden tab paints nothing, so it does not wait. */
export async function afterPaint() {
  if (!document.hidden) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}
