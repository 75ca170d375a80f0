/** The clues that a row earns, and the order in which their pegs are shown. */

import { hash } from "./hash.js";

/** @import { Clues, Peg, Row, Rules, Scoring } from "./types.js" */

/** @typedef {"exact" | "misplaced" | "neither"} ClueKind */
/** @typedef {Clues & { pegs: Peg[] }} ScoredRow */

/**
 * @param {Scoring} scoring
 * @param {readonly Peg[]} code
 * @param {readonly Peg[]} guess
 * @returns {Clues}
 */
export function score(scoring, code, guess) {
  const missed = guess.filter((peg, hole) => peg !== code[hole]);
  const exact = guess.length - missed.length;
  if (scoring === "per_peg") {
    return { exact, misplaced: missed.filter((peg) => code.includes(peg)).length };
  }
  const unclaimed = code.filter((peg, hole) => peg !== guess[hole]);
  for (const peg of missed) {
    const index = unclaimed.indexOf(peg);
    if (index >= 0) unclaimed.splice(index, 1);
  }
  return { exact, misplaced: missed.length - unclaimed.length };
}

/**
 * A guess, with the clues that it earns.
 * @param {Rules} rules
 * @param {readonly Peg[]} code
 * @param {Peg[]} pegs
 * @returns {ScoredRow}
 */
export const scoreRow = ({ scoring }, code, pegs) => ({ pegs, ...score(scoring, code, pegs) });

/**
 * @param {Rules} rules
 * @param {readonly ScoredRow[]} rows
 */
export const isSolved = ({ pegs }, rows) => rows.at(-1)?.exact === pegs;

/** @param {Clues} clues */
export const clueCount = ({ exact, misplaced }) => exact + misplaced;

/**
 * The rows whose pegs and clues are both known.
 * @param {readonly Row[]} rows
 * @returns {ScoredRow[]}
 */
export function scoredRows(rows) {
  return rows.flatMap(({ pegs, exact, misplaced }) =>
    pegs && exact !== null && misplaced !== null ? [{ pegs, exact, misplaced }] : [],
  );
}

/**
 * One clue for each peg, the best first.
 * @param {Clues} clues
 * @param {number} pegs
 * @returns {ClueKind[]}
 */
export function sortedClues({ exact, misplaced }, pegs) {
  return Array.from({ length: pegs }, (_, index) => {
    if (index < exact) return "exact";
    return index < exact + misplaced ? "misplaced" : "neither";
  });
}

/**
 * The clues in an order that looks random but survives a reload. It is seeded by the game and
 * the row alone, so it cannot tell which peg earned which clue.
 * @param {Clues} clues
 * @param {number} pegs
 * @param {string} gameKey
 * @param {number} row
 * @returns {ClueKind[]}
 */
export function shuffledClues(clues, pegs, gameKey, row) {
  return sortedClues(clues, pegs)
    .map((kind, index) => ({ kind, rank: hash(`${index}/${row}/${gameKey}`) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ kind }) => kind);
}
