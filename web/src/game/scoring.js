/** The clues that a row earns, and the order in which their pegs are shown. */

import { hash } from "./hash.js";

/** @import { Clues, Peg, Row, Rules, Scoring } from "./types.js" */

/** @typedef {"exact" | "misplaced" | "neither"} ClueKind */
/** @typedef {Clues & { pegs: Peg[] }} ScoredRow */
/** @typedef {Clues & { row: number }} Clash The clues a row would have earned from another code. */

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
 * Why the strict rule refuses a guess, if it does.
 * @param {Rules} rules
 * @param {readonly Row[]} rows
 * @param {readonly Peg[]} guess
 */
export const strictClash = ({ strict, scoring }, rows, guess) =>
  strict ? firstClash(scoring, scoredRows(rows), guess) : null;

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
 * The kinds of clue that have a piece, the best first.
 * @param {Scoring} scoring
 * @returns {ClueKind[]}
 */
export const clueKinds = (scoring) =>
  scoring === "classic" ? ["exact", "misplaced"] : ["exact", "misplaced", "neither"];

/**
 * A piece for each clue, the best first.
 * @param {Pick<Rules, "pegs" | "scoring">} rules
 * @param {Clues} clues
 * @returns {ClueKind[]}
 */
export function sortedClues({ pegs, scoring }, { exact, misplaced }) {
  const counts = { exact, misplaced, neither: pegs - exact - misplaced };
  return clueKinds(scoring).flatMap((kind) => Array(counts[kind]).fill(kind));
}

/**
 * The same pieces in an order that looks random. It is drawn from the guess alone, so a guess has
 * one picture wherever it is shown, and the order cannot tell which peg earned which clue.
 * @param {Pick<Rules, "pegs" | "scoring">} rules
 * @param {Clues & { pegs?: readonly Peg[] | null }} row
 */
export function shuffledClues(rules, row) {
  return sortedClues(rules, row)
    .map((kind, index) => ({ kind, rank: hash(`${index}/${row.pegs ?? ""}`) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ kind }) => kind);
}
