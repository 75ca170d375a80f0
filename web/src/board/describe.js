/** The board in words. Pegs are named by the rules where those are given: see `styleOf`. */

import { isDigits } from "../game/rules.js";
import { listText, t, variantOf } from "../text/index.js";
import { styleOf } from "./look.js";

/** @import { Peg, Row, Rules } from "../game/types.js" */
/** @import { Params, TextKey } from "../text/index.js" */

/**
 * A message about a game. One that speaks of colours or clues has a twin for Bulls and Cows.
 * @param {Rules} rules
 * @param {TextKey} key
 * @param {Params} [params]
 */
export const gameText = (rules, key, params) =>
  t(isDigits(rules) ? variantOf(key, "digits") : key, params);

/**
 * What is written on a peg, which is also a key that places it.
 * @param {Peg} peg
 * @param {Rules} [rules]
 */
export function pegFace(peg, rules) {
  return (styleOf(peg, rules) === "letters" ? "0ABCDEFGHI" : "0123456789")[peg];
}

/**
 * A peg is called what it looks like on this device.
 * @param {Peg | null} peg
 * @param {Rules} [rules]
 */
export function pegName(peg, rules) {
  if (peg === null) return t("peg-none");
  const style = styleOf(peg, rules);
  if (style === "numbers" || style === "letters") return pegFace(peg, rules);
  return t(/** @type {TextKey} */ (`${style === "shapes" ? "shape" : "peg"}-${peg}`));
}

/**
 * @param {Peg} peg
 * @param {Rules} rules
 */
export function nameWithKey(peg, rules) {
  const color = pegName(peg, rules);
  return color === pegFace(peg, rules) ? color : t("board-color", { color, key: peg });
}

/**
 * @param {Rules} rules
 * @param {number} hole
 * @param {Peg | null} peg
 * @param {(Peg | null)[]} [pins]
 */
export function describeHole(rules, hole, peg, pins = []) {
  const key = peg !== null && peg === pins[hole] ? "board-holePinned" : "board-hole";
  return t(key, { hole: hole + 1, peg: pegName(peg, rules) });
}

/**
 * @param {(Peg | null)[] | null} pegs
 * @param {Rules} [rules]
 */
export function pegNames(pegs, rules) {
  return pegs ? listText(pegs.map((peg) => pegName(peg, rules))) : t("peg-hidden");
}

/**
 * @param {Rules} rules
 * @param {Row} row
 * @param {number} index
 */
export function describeRow(rules, { pegs, exact, misplaced }, index) {
  const params = { row: index + 1, pegs: pegNames(pegs, rules) };
  return exact === null || misplaced === null
    ? t("board-rowLocked", params)
    : gameText(rules, "board-rowScored", { ...params, exact, misplaced });
}
