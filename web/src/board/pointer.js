/**
 * The one path for mouse, touch and pen. Elements only say which spot they are; the board
 * listens once, and turns a gesture on a spot into an edit.
 */

/** @import { Peg } from "../game/types.js" */
/** @import { Edit } from "./editor.js" */

/** @typedef {{ kind: "source", peg: Peg } | { kind: "hole", hole: number }} Spot */

/**
 * Marks an element as somewhere to take a colour from.
 * @param {Peg} peg
 */
export const sourceSpot = (peg) => ({ "data-source": peg });

/**
 * Marks an element as a hole of the unconfirmed row.
 * @param {number} hole
 */
export const holeSpot = (hole) => ({ "data-hole": hole });

/**
 * @param {EventTarget | null} target
 * @returns {Spot | null}
 */
export function spotOf(target) {
  const element = target instanceof Element && target.closest("[data-source], [data-hole]");
  if (!(element instanceof HTMLElement)) return null;
  const { source, hole } = element.dataset;
  return source ? { kind: "source", peg: Number(source) } : { kind: "hole", hole: Number(hole) };
}

/**
 * A tap is taken from `click`, because Space and screen readers send that too.
 * @param {(edit: Edit) => void} edit
 */
export function pointerHandlers(edit) {
  return {
    /** @param {MouseEvent} event */
    onClick({ target }) {
      const spot = spotOf(target);
      if (spot?.kind === "source") edit({ type: "tap_color", peg: spot.peg });
      else if (spot) edit({ type: "tap_hole", hole: spot.hole });
      else if (target instanceof Element && !target.closest("button")) edit({ type: "dismiss" });
    },
  };
}
