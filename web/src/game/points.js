/** @import { Board, Rules } from "./types.js" */

/**
 * What a finished board earns its maker. An unsolved one earns more than any solved one, so
 * giving up or peeking never pays.
 * @param {Rules} rules
 * @param {Pick<Board, "ending" | "peeked"> & {rows: unknown[]}} board
 */
export function makerPoints(rules, { ending, peeked, rows }) {
  if (ending?.startsWith("maker_")) return 0;
  return ending === "solved" && !peeked ? rows.length : rules.rows + 1;
}
