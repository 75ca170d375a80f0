/**
 * A tap that was meant for one screen never acts on the next. If what was under a finger changes
 * just after a tap, a small unseen lid covers that spot for a moment. Everywhere else answers at once.
 *
 * The lid comes off by a timer, which a stalled page runs out of turn. So whether a tap counts is
 * decided by the events' own times. Releases are never held back, so every drag ends.
 *
 * A button that stays in place but comes to mean something new says so with `data-moment`.
 */

export const SECOND_TAP_MS = 650;

/** For controls that are tapped in quick runs and open nothing, such as pegs. */
export const UNGUARDED = { "data-unguarded": true };

/** How far a second tap may be from the first, in pixels. */
const REACH = 32;
const CONTROLS = "button, a, label, summary, dialog";
const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "data-moment"],
};

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {control: Element, meaning: string, time: number, changed?: boolean}} Tap */

/** @param {Element} control */
const meaningOf = (control) => `${control.getAttribute("data-moment")} ${control.textContent}`;

/** @param {Point} point It looks through decoration, such as the lid or a piece that is dragged. */
const controlAt = ({ x, y }) =>
  document
    .elementsFromPoint(x, y)
    .find((element) => !element.closest('[aria-hidden="true"]'))
    ?.closest(CONTROLS);

/** @param {Tap} tap Looking at the spot costs a layout, so that comes last. */
function hasChanged(tap) {
  const { control, meaning } = tap;
  tap.changed ||=
    !control.isConnected || meaningOf(control) !== meaning || controlAt(tap) !== control;
  return tap.changed;
}

/**
 * @param {Tap} tap
 * @param {PointerEvent} press
 */
const repeats = ({ x, y, time }, press) =>
  press.timeStamp - time < SECOND_TAP_MS &&
  Math.max(Math.abs(press.x - x), Math.abs(press.y - y)) <= REACH;

export function guardTaps() {
  const lid = document.createElement("div");
  lid.className = "tap-lid";
  lid.setAttribute("aria-hidden", "true");
  /** @type {Tap | null} */
  let tap = null;
  /** What becomes of the click that ends this press. */
  let fate = /** @type {"allow" | "refuse" | "pass on"} */ ("allow");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const changes = new MutationObserver(coverIfChanged);

  function coverIfChanged() {
    if (!tap || !hasChanged(tap)) return;
    const [left, top, size] = [tap.x - REACH, tap.y - REACH, REACH * 2].map((px) => `${px}px`);
    Object.assign(lid.style, { left, top, width: size, height: size });
    // Nothing outside an open dialog can be tapped, the lid included.
    const front = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (lid.parentNode !== front) front.append(lid);
  }

  function uncover() {
    changes.disconnect();
    lid.remove();
  }

  function forget() {
    tap = null;
    fate = "allow";
    uncover();
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    const { target, x, y, timeStamp: time } = press;
    clearTimeout(timer);
    if (tap && repeats(tap, press) && hasChanged(tap)) {
      press.stopPropagation();
      return coverIfChanged();
    }
    // A lid that is overdue stays for this press, and passes its click on.
    if (target === lid) fate = "pass on";
    else forget();
    const control =
      target === lid ? controlAt(press) : /** @type {Element} */ (target).closest(CONTROLS);
    const guarded = control && !control.hasAttribute("data-unguarded");
    tap = guarded ? { x, y, time, control, meaning: meaningOf(control) } : null;
    if (tap) changes.observe(document.body, CHANGES);
  }

  /** @param {PointerEvent} release */
  function onRelease({ timeStamp }) {
    if (tap) tap.time = timeStamp;
    if (tap?.changed) fate = "refuse";
    timer = setTimeout(uncover, timeStamp + SECOND_TAP_MS - performance.now());
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    if (fate === "allow" && click.target !== lid) return;
    click.stopPropagation();
    click.preventDefault();
    const passes = fate === "pass on";
    fate = "allow";
    if (!passes) return;
    lid.remove();
    /** @type {HTMLElement | undefined} */ (controlAt(click))?.click();
  }

  // A listener of its own keeps a phone's aim from sliding off the lid.
  lid.addEventListener("mousedown", (event) => event.preventDefault());
  // The focus stays where the new screen put it.
  addEventListener("mousedown", (event) => tap?.changed && event.preventDefault(), true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("click", onClick, true);
  addEventListener("pointercancel", forget, true);
  addEventListener("keydown", forget, true);
}
