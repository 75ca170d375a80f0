/** What a drag looks like. A copy of the piece follows the pointer by transform, with no render. */

import "./drag.css";

/** @typedef {{ clientX: number, clientY: number }} Point */

/**
 * @typedef {object} Landing
 * @property {number | null} hole The hole of the unconfirmed row that would take the piece.
 * @property {boolean} home It is over the spot it was taken from.
 * @property {boolean} strayed It has been off that spot.
 *
 * @typedef {{ moveTo: (point: Point) => Landing, stop: () => void }} Drag
 */

/** A near miss, up to this share of a row's height, still lands in the hole. */
const REACH = 0.6;

/**
 * @param {Element} element
 * @param {Point} point
 * @param {number} [reach] How far above or below still counts, in heights of the element.
 */
function isOver(element, { clientX: x, clientY: y }, reach = 0) {
  const { left, right, top, bottom, height } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top - height * reach && y <= bottom + height * reach;
}

/**
 * @param {HTMLElement} origin
 * @param {HTMLElement | null} board Whose holes take the piece; null if it fits none.
 * @param {string} pointerType
 * @returns {Drag | null} Null if the spot holds nothing.
 */
export function startDrag(origin, board, pointerType) {
  const piece = origin.querySelector(":is(.peg-hole, .tray button) > .peg, .record-star");
  if (!piece) return null;
  const holes = [...(board?.querySelectorAll('[data-spot="hole"]') ?? [])];
  const carried = document.createElement("div");
  carried.className = "carried";
  carried.setAttribute("aria-hidden", "true");
  carried.dataset.pointer = pointerType;
  carried.style.setProperty("--peg", getComputedStyle(piece).fontSize);
  carried.append(piece.cloneNode(true));
  document.body.append(carried);
  origin.toggleAttribute("data-taken", true);

  /** @type {Element | undefined} */
  let target;
  let strayed = false;

  return {
    moveTo(point) {
      // Measured each time, by position: a banner may move the board in the middle of a drag.
      const over = holes.find((hole) => isOver(hole, point, REACH));
      const home = isOver(origin, point);
      strayed ||= !home;
      if (over !== target) target?.removeAttribute("data-target");
      target = over;
      target?.toggleAttribute("data-target", true);
      carried.toggleAttribute("data-adrift", !over && !home);
      carried.style.transform = `translate(${point.clientX}px, ${point.clientY}px)`;
      return { hole: over ? holes.indexOf(over) : null, home, strayed };
    },
    stop() {
      origin.removeAttribute("data-taken");
      target?.removeAttribute("data-target");
      carried.toggleAttribute("data-dropped", true);
      const fading = carried.getAnimations({ subtree: true }).map(({ finished }) => finished);
      Promise.allSettled(target ? [] : fading).then(() => carried.remove());
    },
  };
}
