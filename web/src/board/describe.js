/** The board in words, for screen readers. */

import { GAP } from "../game/rules.js";
import { listText, t } from "../text/index.js";
import { pegLook } from "./look.js";

/** @import { Peg, Row } from "../game/types.js" */
/** @import { TextKey } from "../text/index.js" */

/**
 * What is written on a peg, which is also a key that places it.
 * @param {Peg} peg
 */
export function pegFace(peg) {
  return (pegLook().pegStyle === "letters" ? "0ABCDEFGHI" : "0123456789")[peg];
}

/**
 * A peg is called what it looks like on this device.
 * @param {Peg | null} peg
 */
export function pegName(peg) {
  const style = peg === null || peg === GAP ? "colors" : pegLook().pegStyle;
  if (peg !== null && (style === "numbers" || style === "letters")) return pegFace(peg);
  return t(/** @type {TextKey} */ (`${style === "shapes" ? "shape" : "peg"}-${peg ?? "none"}`));
}

/**
 * @param {number} hole
 * @param {Peg | null} peg
 * @param {(Peg | null)[]} [pins]
 */
export function describeHole(hole, peg, pins = []) {
  const key = peg !== null && peg === pins[hole] ? "board-holePinned" : "board-hole";
  return t(key, { hole: hole + 1, peg: pegName(peg) });
}

/** @param {(Peg | null)[] | null} pegs */
export function pegNames(pegs) {
  return pegs ? listText(pegs.map(pegName)) : t("peg-hidden");
}

/**
 * @param {Row} row
 * @param {number} index
 */
export function describeRow({ pegs, exact, misplaced }, index) {
  const params = { row: index + 1, pegs: pegNames(pegs) };
  return exact === null || misplaced === null
    ? t("board-rowLocked", params)
    : t("board-rowScored", { ...params, exact, misplaced });
}
