/** The board in words, for screen readers. */

import { listText, t } from "../text/index.js";

/** @import { Board, Peg, Row } from "../game/types.js" */
/** @import { TextKey } from "../text/index.js" */

/** @param {Peg | null} peg */
export function pegName(peg) {
  return t(/** @type {TextKey} */ (`peg.${peg ?? "none"}`));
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
