import { describeRow, pegNames } from "../../board/describe.js";
import { isSolved } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { paragraphText } from "../../text/paragraph.js";

/** @import { FinishedGame } from "../../game/replayLink.js" */

/** @param {FinishedGame} game A link does not say why a game stopped. */
export function outcomeText({ rules, rows }) {
  const count = rows.length;
  if (count === 0) return t("review-empty");
  return t(isSolved(rules, rows) ? "progress-solved" : "replay-unsolved", { count });
}

/**
 * What a step has brought into view, for a screen reader.
 * @param {FinishedGame} game
 * @param {number} shown
 * @param {FinishedGame["code"]} code Null while it is covered.
 */
export function newsText({ rules, rows }, shown, code) {
  const row =
    shown > 0
      ? describeRow(rules, rows[shown - 1], shown - 1)
      : t("replay-row", { row: 0, count: rows.length });
  return code ? paragraphText([row, t("board-code", { pegs: pegNames(code, rules) })]) : row;
}
