/**
 * The ladder's stages, and the stars that a try earns. Stars are stored under a stage's number, so a
 * stage never changes or moves: new ones go at the end.
 */

import { BULLS_AND_COWS, DEFAULT_RULES, VIOLET } from "./rules.js";
import { firstClash, isSolved } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Rules } from "./types.js" */

/**
 * @typedef {object} Task
 * @property {number} number
 * @property {number} pegs
 * @property {number} colors
 * @property {number} rows
 * @property {number} [par] Of a game: enough rows for any code, with guesses that all fit the clues.
 * @property {number} [together] Of a puzzle: the most rows that one step of reasoning looks at.
 *
 * @typedef {keyof typeof TABLE} Chapter
 * @typedef {Pick<Task, "number" | "par" | "together"> & {chapter: Chapter, rules: Rules}} Stage
 * @typedef {[solved: boolean, fitting: boolean, third: boolean]} Goals One star each.
 */

/** @type {(number: number, pegs: number, colors: number, rows: number, par: number) => Task} */
const game = (number, pegs, colors, rows, par) => ({ number, pegs, colors, rows, par });

/** @type {(number: number, pegs: number, colors: number, together: number) => Task} */
const puzzle = (number, pegs, colors, together) => ({ number, pegs, colors, rows: 8, together });

/** @type {(rules: Partial<Rules>, ...tasks: Task[]) => {rules: Rules, tasks: Task[]}} */
const chapter = (rules, ...tasks) => ({ rules: { ...DEFAULT_RULES, ...rules }, tasks });

const TABLE = {
  start: chapter(
    { repeats: false, distinct: true },
    game(1, 3, 3, 6, 4),
    game(2, 3, 4, 8, 4),
    puzzle(3, 3, 5, 1),
    game(4, 3, 5, 8, 4),
    puzzle(5, 3, 6, 1),
    game(6, 4, 5, 10, 6),
  ),
  repeats: chapter(
    {},
    game(7, 3, 2, 6, 3),
    game(8, 3, 3, 8, 4),
    puzzle(9, 3, 4, 1),
    game(10, 3, 4, 10, 4),
    game(11, 4, 3, 10, 4),
    game(12, 4, 4, 12, 5),
  ),
  colors: chapter(
    {},
    game(13, 3, 5, 10, 5),
    puzzle(14, 3, 6, 1),
    game(15, 3, 6, 10, 6),
    game(16, 4, 5, 12, 5),
    puzzle(17, 4, 6, 2),
    game(18, 4, 6, 12, 6),
  ),
  gap: chapter(
    { gap: true },
    game(19, 3, 3, 10, 4),
    puzzle(20, 3, 5, 1),
    game(21, 3, 5, 10, 6),
    game(22, 4, 4, 12, 5),
    puzzle(23, 4, 5, 2),
    game(24, 4, 6, 12, 7),
  ),
  violet: chapter(
    VIOLET,
    game(25, 3, 4, 10, 4),
    puzzle(26, 3, 5, 1),
    game(27, 3, 6, 10, 6),
    game(28, 4, 4, 12, 5),
    puzzle(29, 4, 6, 2),
    game(30, 4, 6, 12, 6),
  ),
  strict: chapter(
    { strict: true },
    game(31, 3, 5, 8, 5),
    game(32, 4, 4, 8, 5),
    game(33, 3, 7, 8, 7),
    game(34, 4, 5, 8, 5),
    game(35, 4, 6, 10, 6),
    game(36, 4, 8, 10, 8),
  ),
  digits: chapter(
    BULLS_AND_COWS,
    puzzle(37, 3, 9, 1),
    game(38, 3, 9, 12, 8),
    puzzle(39, 3, 9, 2),
    game(40, 4, 9, 12, 7),
    puzzle(41, 4, 9, 2),
    game(42, 5, 9, 12, 8),
  ),
  rows: chapter(
    {},
    game(43, 3, 4, 5, 4),
    game(44, 4, 4, 6, 5),
    game(45, 3, 6, 6, 6),
    game(46, 4, 5, 5, 5),
    game(47, 4, 6, 6, 6),
    game(48, 4, 8, 8, 8),
  ),
  five: chapter(
    {},
    game(49, 5, 3, 10, 5),
    game(50, 5, 4, 12, 5),
    puzzle(51, 5, 5, 2),
    game(52, 5, 6, 12, 6),
    puzzle(53, 5, 6, 3),
    game(54, 5, 8, 12, 8),
  ),
  six: chapter(
    {},
    game(55, 6, 3, 10, 6),
    game(56, 6, 4, 12, 6),
    puzzle(57, 6, 4, 2),
    game(58, 6, 6, 12, 7),
    puzzle(59, 6, 5, 3),
    game(60, 6, 8, 12, 8),
  ),
};

export const CHAPTERS = /** @type {Chapter[]} */ (Object.keys(TABLE));

/** @type {Stage[]} In order, from stage 1. */
export const STAGES = CHAPTERS.flatMap((chapter) =>
  TABLE[chapter].tasks.map(({ pegs, colors, rows, ...task }) => ({
    ...task,
    chapter,
    rules: { ...TABLE[chapter].rules, pegs, colors, rows },
  })),
);

/**
 * Whoever is stuck, or knows it all, can go on with any chapter.
 * @param {Stage} stage
 * @param {number[]} stars By stage number.
 */
export const isOpen = ({ number, chapter }, stars) =>
  STAGES[number - 2]?.chapter !== chapter || stars[number - 1] > 0 || stars[number] > 0;

/**
 * The first guess that could not have been the code, and the earlier row that had ruled it out.
 * @param {Rules} rules
 * @param {readonly ScoredRow[]} rows
 */
export function firstSlip({ scoring }, rows) {
  for (const [row, { pegs }] of rows.entries()) {
    const clash = firstClash(scoring, rows.slice(0, row), pegs);
    if (clash) return { row, clash };
  }
  return null;
}

/**
 * Which stars a game has earned, or while it goes on, can still earn.
 * @param {Stage} stage
 * @param {{rows: readonly ScoredRow[], over: boolean}} game
 * @returns {Goals}
 */
export function goalsOfGame({ rules, par = 0 }, { rows, over }) {
  const solved = isSolved(rules, rows);
  if (over && !solved) return [false, false, false];
  return [true, !firstSlip(rules, rows), rows.length + Number(!solved) <= par];
}

/**
 * The same for a puzzle. A wrong answer contradicts its clues, and its par is to need no hint.
 * @param {string[]} marks
 * @returns {Goals}
 */
export const goalsOfPuzzle = (marks) => [
  true,
  !marks.includes("missed"),
  !marks.includes("hinted"),
];

/** @param {Goals} goals */
export const starsFor = (goals) => goals.filter(Boolean).length;
