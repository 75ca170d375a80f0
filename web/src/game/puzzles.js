/**
 * Puzzles: a few rows that exactly one code fits. A level and a number mean the same puzzle for
 * good, so nothing here may change what is drawn or what is accepted.
 */

import { codeSets, isSingle } from "./codes.js";
import { hash } from "./hash.js";
import { yieldsTo } from "./reasoning.js";
import { drawCode } from "./rules.js";
import { clueCount, scoreRow } from "./scoring.js";

/** @import { CodeSets } from "./codes.js" */
/** @import { PuzzleName } from "./puzzleLink.js" */
/** @import { RandomBelow } from "./rules.js" */
/** @import { ScoredRow } from "./scoring.js" */
/** @import { Peg, Rules } from "./types.js" */

/** @typedef {{rules: Rules, rows: ScoredRow[], code: Peg[]}} Puzzle */
/** @typedef {() => unknown} Pause Awaited between draws. */

const MIN_ROWS = 3;
const MAX_ROWS = 7;

/**
 * @typedef {object} Recipe
 * @property {number} pegs
 * @property {number} colors
 * @property {(row: ScoredRow) => boolean} [allows] Which rows it may have.
 * @property {(yields: (rowsTogether: number) => boolean) => boolean} suits Whether a puzzle is of
 *   this level. `yields(n)` says whether steps of at most n rows solve it.
 */

/** @type {Record<PuzzleName["level"], Recipe>} */
export const RECIPES = {
  easy: { pegs: 3, colors: 6, suits: (yields) => yields(1) },
  medium: { pegs: 4, colors: 6, suits: (yields) => !yields(1) && yields(2) },
  hard: {
    pegs: 5,
    colors: 8,
    // Other rows give so much away that most draws would be too easy.
    allows: (row) => row.exact > 0 && [2, 3].includes(clueCount(row)),
    suits: (yields) => !yields(2),
  },
};

/**
 * Random rows until one code is left, and then without those that the others make needless.
 * @param {Rules} rules
 * @param {CodeSets} sets
 * @param {(row: ScoredRow) => boolean} allows
 * @param {RandomBelow} random
 * @returns {Puzzle}
 */
function draw(rules, { legal, fitting }, allows, random) {
  const code = drawCode(rules, random);
  /** @type {{row: ScoredRow, fit: bigint}[]} */
  let drawn = [];
  for (let left = legal; !isSingle(left); ) {
    const pegs = drawCode(rules, random);
    const row = scoreRow(rules, code, pegs);
    if (row.exact === rules.pegs || !allows(row)) continue;
    const fit = fitting(row);
    drawn.push({ row, fit });
    left &= fit;
  }
  for (const candidate of drawn) {
    const others = drawn.filter((other) => other !== candidate);
    if (isSingle(others.reduce((left, { fit }) => left & fit, legal))) drawn = others;
  }
  return { rules, code, rows: drawn.map(({ row }) => row) };
}

/**
 * Draws puzzles until one suits.
 * @param {Rules} rules
 * @param {Pick<Recipe, "allows" | "suits">} recipe
 * @param {string} seed
 * @param {Pause} [pause]
 */
async function findPuzzle(rules, { allows = () => true, suits }, seed, pause) {
  const sets = codeSets(rules);
  let draws = 0;
  /** @type {RandomBelow} */
  const random = (limit) => hash(`${draws++}/${seed}`) % limit;
  for (;;) {
    const puzzle = draw(rules, sets, allows, random);
    const { length } = puzzle.rows;
    const sized = length >= MIN_ROWS && length <= MAX_ROWS;
    if (sized && suits((together) => yieldsTo(puzzle, sets, together))) return puzzle;
    await pause?.();
  }
}

/**
 * @param {PuzzleName} name
 * @param {Pause} [pause]
 */
export function makePuzzle({ level, number }, pause) {
  const { pegs, colors, ...recipe } = RECIPES[level];
  /** @type {Rules} */
  const rules = { pegs, colors, rows: MAX_ROWS + 1, repeats: true, gap: false, scoring: "classic" };
  return findPuzzle(rules, recipe, `${number}/${level}`, pause);
}

/**
 * One that needs as many rows together as its stage of the ladder says, and no more.
 * @param {import("./ladder.js").Stage} stage
 * @param {string} seed
 * @param {Pause} [pause]
 */
export function makeStagePuzzle({ rules, together = 1 }, seed, pause) {
  /** @type {Recipe["suits"]} */
  const suits = (yields) => (together === 1 || !yields(together - 1)) && yields(together);
  return findPuzzle(rules, { suits }, seed, pause);
}
