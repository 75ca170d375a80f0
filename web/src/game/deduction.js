/** What follows from the clues so far: how many codes are left. */

import { codeSets, sizeOfSet } from "./codes.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Rules } from "./types.js" */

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
