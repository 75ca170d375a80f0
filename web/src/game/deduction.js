/** What follows from the clues so far: which guesses they rule out, and how many codes are left. */

import { codeSets, sizeOfSet } from "./codes.js";
import { score } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Clues, Peg, Rules, Scoring } from "./types.js" */

/** @typedef {Clues & { row: number }} Clash The clues a row would have earned from another code. */

/**
 * The first row whose clues would have been different, had this guess been the code.
 * @param {Scoring} scoring
 * @param {readonly ScoredRow[]} rows
 * @param {readonly Peg[]} guess
 * @returns {Clash | null}
 */
export function firstClash(scoring, rows, guess) {
  for (const [row, { pegs, exact, misplaced }] of rows.entries()) {
    const would = score(scoring, guess, pegs);
    if (would.exact !== exact || would.misplaced !== misplaced) return { row, ...would };
  }
  return null;
}

/**
 * How many codes fit before the first row, and after each.
 * @param {Rules} rules
 * @param {readonly ScoredRow[]} rows
 */
export function codesLeft(rules, rows) {
  const { legal, fitting } = codeSets(rules);
  const sets = [legal];
  for (const [index, row] of rows.entries()) sets.push(sets[index] & fitting(row));
  return sets.map(sizeOfSet);
}
