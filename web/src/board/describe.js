/** The board in words, for screen readers. */

import { GAP } from "../game/rules.js";
import { listText, t } from "../text/index.js";
import { currentPegStyle } from "./look.js";

/** @import { Board, Peg, Row } from "../game/types.js" */
/** @import { TextKey } from "../text/index.js" */
/** @import { Placed } from "./editor.js" */

/**
 * What is written on a peg, which is also a key that places it.
 * @param {Peg} peg
 */
export function pegFace(peg) {
  return (currentPegStyle() === "letters" ? "0ABCDEFGHI" : "0123456789")[peg];
}

/**
 * A peg is called what it looks like on this device.
 * @param {Peg | null} peg
 */
export function pegName(peg) {
  const style = peg === null || peg === GAP ? "colors" : currentPegStyle();
  if (peg !== null && (style === "numbers" || style === "letters")) return pegFace(peg);
  return t(/** @type {TextKey} */ (`${style === "shapes" ? "shape" : "peg"}.${peg ?? "none"}`));
}

/**
 * @param {Placed} placed
 * @param {number} hole
 */
export function describeHole({ pegs, pins }, hole) {
  const pinned = pegs[hole] !== null && pegs[hole] === pins[hole];
  return t(pinned ? "board.holePinned" : "board.hole", {
    hole: hole + 1,
    peg: pegName(pegs[hole]),
  });
}

/**
 * The holes that an edit changed. The focus has often moved on from them.
 * @param {Placed} before
 * @param {Placed} after
 */
export function describeChange(before, after) {
  const holes = after.pegs.map((_, hole) => describeHole(after, hole));
  return holes.filter((text, hole) => text !== describeHole(before, hole)).join(". ");
}

/** @param {Peg[] | null} pegs */
export function pegNames(pegs) {
  return pegs ? listText(pegs.map(pegName)) : t("peg.hidden");
}

/**
 * @param {Row} row
 * @param {number} index
 */
export function describeRow({ pegs, exact, misplaced }, index) {
  const params = { row: index + 1, pegs: pegNames(pegs) };
  return exact === null || misplaced === null
    ? t("board.rowLocked", params)
    : t("board.rowScored", { ...params, exact, misplaced });
}

/**
 * What the live region says. It names the row, so equal clues in turn are still news.
 * @param {Board} board
 * @returns {string[]} Sentences, each announced when it appears.
 */
export function latestNews({ rows, phase, shield, code }) {
  const last = rows.at(-1);
  return [
    last && describeRow(last, rows.length - 1),
    phase === "solved" && t("board.solved"),
    shield === "open" && code && t("board.code", { pegs: pegNames(code) }),
  ].filter((sentence) => typeof sentence === "string");
}
