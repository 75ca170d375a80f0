/** How far the player has got with the numbered puzzles. */

import { PUZZLE_LEVELS, puzzleId } from "../game/puzzleLink.js";
import { derived } from "./storage.js";
import { addValues, values, valuesUnder } from "./values.js";

/** @import { PuzzleLevel, PuzzleName } from "../game/puzzleLink.js" */

/** @typedef {(typeof MARKS)[number]} Mark A clean solve had no hint and no wrong answer. */
/** @typedef {Record<Mark, string[]>} Progress The puzzles with each mark, as `hard/12`. */

const MARKS = /** @type {const} */ (["hinted", "missed", "solved", "clean"]);
const ID = new RegExp(`^(${PUZZLE_LEVELS.join("|")})/[1-9]\\d{0,14}$`);

/** @param {Mark} mark */
const idsWith = (mark) =>
  valuesUnder(`puzzle/${mark}/`).flatMap(([id]) => (ID.test(id) ? [id] : []));

export const puzzles = derived(
  [values],
  () => /** @type {Progress} */ (Object.fromEntries(MARKS.map((mark) => [mark, idsWith(mark)]))),
);

/**
 * @param {Progress} progress
 * @param {PuzzleName} name
 */
export const marksOf = (progress, name) =>
  MARKS.filter((mark) => progress[mark].includes(puzzleId(name)));

/**
 * @param {PuzzleName} name
 * @param {Mark[]} marks
 */
export function markPuzzle(name, marks) {
  addValues(marks.map((mark) => [`puzzle/${mark}/${puzzleId(name)}`, true]));
}

/**
 * @param {Progress} progress
 * @param {PuzzleLevel} level
 */
export function tallyOf({ solved, clean }, level) {
  const count = (/** @type {string[]} */ ids) => ids.filter((id) => id.startsWith(level)).length;
  return { solved: count(solved), clean: count(clean) };
}

/**
 * The first unsolved puzzle of a level, after the one named.
 * @param {Progress} progress
 * @param {{level: PuzzleLevel, number?: number}} after
 * @returns {PuzzleName}
 */
export function nextPuzzle(progress, { level, number = 0 }) {
  const solved = new Set(progress.solved);
  do number++;
  while (solved.has(puzzleId({ level, number })));
  return { level, number };
}
