/** What mattered most in a game. It needs no solver, so it is there offline too. */

import { codesLeft } from "./deduction.js";
import { checkCode } from "./rules.js";
import { firstClash, isSolved } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Rules } from "./types.js" */

/**
 * Rows count from 1.
 * @typedef {object} Takeaway
 * @property {"missed" | "ruledOut" | "repeated" | "deduced" | "lucky" | "firstRow" | "unfinished"} kind
 * @property {number} row The one that it is about.
 * @property {number} [by] The row that had ruled that one out.
 * @property {number} [count] The codes that were left.
 * @property {number} [settled] The row after which only one code was left, if one before the win did that.
 */

/**
 * @param {Rules} rules
 * @param {ScoredRow[]} rows At least one.
 * @returns {Takeaway}
 */
export function takeawayOf(rules, rows) {
  const solved = isSolved(rules, rows);
  const misses = solved ? rows.slice(0, -1) : rows;
  const left = codesLeft(rules, misses);
  const settled = left.includes(1) ? left.indexOf(1) : undefined;
  if (settled && (settled < misses.length || !solved)) {
    return { kind: "missed", row: settled, settled };
  }

  const impossible = misses.flatMap(({ pegs }, index) => {
    const clash = firstClash(rules.scoring, rows.slice(0, index), pegs);
    const kept = left[index + 1] / left[index];
    return clash || checkCode(rules, pegs) ? { row: index + 1, clash, kept } : [];
  });
  // Of those, the one that narrowed the field least.
  const [worst] = impossible.sort((one, other) => other.kept - one.kept);
  if (worst?.clash) return { kind: "ruledOut", row: worst.row, by: worst.clash.row + 1, settled };
  if (worst) return { kind: "repeated", row: worst.row, settled };
  if (settled) return { kind: "deduced", row: settled, settled };
  const kind = solved ? (misses.length > 0 ? "lucky" : "firstRow") : "unfinished";
  return { kind, row: rows.length, count: left[misses.length] };
}
