/** How far this device has got with the numbered puzzles. */

import { PUZZLE_LEVELS, puzzleId } from "../game/puzzleLink.js";
import { stored } from "./storage.js";

/** @import { PuzzleLevel, PuzzleName } from "../game/puzzleLink.js" */

/** @typedef {(typeof MARKS)[number]} Mark A clean solve had no hint and no wrong answer. */
/** @typedef {Record<Mark, string[]>} Progress The puzzles with each mark, as `hard/12`. */

const MARKS = /** @type {const} */ (["hinted", "missed", "solved", "clean"]);
const ID = new RegExp(`^(${PUZZLE_LEVELS.join("|")})/[1-9]\\d{0,14}$`);

/** @param {(mark: Mark) => string[]} idsOf */
const progressOf = (idsOf) =>
  /** @type {Progress} */ (
    Object.fromEntries(MARKS.map((mark) => [mark, [...new Set(idsOf(mark))]]))
  );

/** @type {import("./storage.js").Stored<Progress>} */
export const puzzles = stored("puzzles", {
  version: 1,
  parse: (saved) =>
    progressOf((mark) => (saved === undefined ? [] : saved[mark].filter(ID.test, ID))),
  onSetAside() {},
});

/**
 * @param {Progress} ours
 * @param {Progress} theirs
 */
export const joinProgress = (ours, theirs) =>
  progressOf((mark) => [...ours[mark], ...theirs[mark]]);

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
  const added = progressOf((mark) => (marks.includes(mark) ? [puzzleId(name)] : []));
  puzzles.set(joinProgress(puzzles.get(), added));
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
