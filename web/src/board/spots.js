/** The places on the board where a gesture can start. */

/** @import { Peg } from "../game/types.js" */

/**
 * @typedef {{ kind: "source", peg: Peg, hole?: number }
 *   | { kind: "hole", hole: number }
 *   | { kind: "mark" | "button" }} Spot
 */

/**
 * Marks an element as somewhere to take a colour from.
 * @param {Peg} peg
 * @param {number} [hole] Its position, if it stands in a row.
 */
export const sourceSpot = (peg, hole) => ({
  "data-spot": "source",
  "data-source": peg,
  "data-hole": hole,
});

/**
 * Marks an element as a hole of the unconfirmed row.
 * @param {number} hole
 */
export const holeSpot = (hole) => ({ "data-spot": "hole", "data-hole": hole });

/** Marks an element as a record mark that may be erased. */
export const MARK_SPOT = { "data-spot": "mark" };

/** Marks a button that should answer as soon as the finger lifts, as pegs do. */
export const BUTTON_SPOT = { "data-spot": "button" };

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
export function spotElement(target) {
  return target instanceof Element ? target.closest("[data-spot]") : null;
}

/**
 * @param {EventTarget | null} target
 * @returns {Spot | null}
 */
export function spotOf(target) {
  const { spot, source, hole } = spotElement(target)?.dataset ?? {};
  if (spot === "hole") return { kind: spot, hole: Number(hole) };
  if (spot === "source") {
    return { kind: spot, peg: Number(source), hole: hole ? Number(hole) : undefined };
  }
  return spot === "mark" || spot === "button" ? { kind: spot } : null;
}
