/** What follows from the clues so far: which guesses they rule out, and how many codes are left. */

import { symbolsOf } from "./rules.js";
import { score } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Clues, Peg, Rules, Scoring } from "./types.js" */

/** @typedef {Clues & { row: number }} Clash The clues a row would have earned from another code. */

/** Half a frame. */
const SLICE_MS = 8;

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

/** @param {Clues} clues */
export const clueCount = ({ exact, misplaced }) => exact + misplaced;

/**
 * How many codes fit the rows. It pauses often enough for the page to stay responsive.
 *
 * Under both scorings, the number of a row's clues depends only on which pegs the code holds. So
 * a handful of pegs (there are at most 5,005) is tested once, and only one that passes is arranged.
 * @param {Rules} rules
 * @param {readonly ScoredRow[]} rows
 * @param {AbortSignal} [signal] Makes it reject at the next pause.
 */
export async function countCodes(rules, rows, signal) {
  let count = 0;
  let resumed = performance.now();
  for (const handful of handfuls(symbolsOf(rules), rules.pegs, rules.repeats)) {
    if (
      rows.every((row) => clueCount(score(rules.scoring, handful, row.pegs)) === clueCount(row))
    ) {
      count += countArrangements(handful, rows);
    }
    if (performance.now() - resumed > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
      resumed = performance.now();
    }
  }
  return count;
}

/**
 * Each choice of pegs regardless of order, with equal pegs side by side.
 * @param {Peg[]} symbols
 * @param {number} size
 * @param {boolean} repeats
 * @returns {Generator<Peg[]>}
 */
function* handfuls(symbols, size, repeats) {
  if (size === 0) return yield [];
  for (const [index, peg] of symbols.entries()) {
    const later = symbols.slice(repeats ? index : index + 1);
    for (const rest of handfuls(later, size - 1, repeats)) yield [peg, ...rest];
  }
}

/**
 * In how many orders these pegs give every row its exact clues.
 * @param {Peg[]} handful
 * @param {readonly ScoredRow[]} rows
 */
function countArrangements(handful, rows) {
  const used = handful.map(() => false);

  /**
   * @param {number} hole
   * @param {number[]} owed The exact clues that each row has yet to earn.
   */
  function from(hole, owed) {
    if (owed.some((clues) => clues < 0 || clues > handful.length - hole)) return 0;
    if (hole === handful.length) return 1;
    let count = 0;
    for (let index = 0; index < handful.length; index++) {
      const peg = handful[index];
      // Equal pegs are taken in order, or each code would count more than once.
      if (used[index] || (peg === handful[index - 1] && !used[index - 1])) continue;
      used[index] = true;
      const stillOwed = owed.map((clues, row) => clues - Number(rows[row].pegs[hole] === peg));
      count += from(hole + 1, stillOwed);
      used[index] = false;
    }
    return count;
  }

  const exact = rows.map((row) => row.exact);
  return from(0, exact);
}
