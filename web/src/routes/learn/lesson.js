/** The guided game: one code, and the steps that lead to it. */

import { DEFAULT_RULES } from "../../game/rules.js";

/** @import { Peg } from "../../game/types.js" */

/**
 * @typedef {{name: "place" | "none" | "position" | "white", row: Peg[]}} Placing
 * @typedef {{name: "black" | "repeats", choices: number[], right: number}} Question
 * @typedef {(Placing | Question | {name: "notes" | "alone" | "done"}) & {marked?: number[]}} Step
 */

export const CODE = [1, 2, 2, 1];
export const RULES = { ...DEFAULT_RULES, rows: 5 };
/** The colours that the first row shows to be absent. */
export const ABSENT = [3, 4, 5, 6];
export const ID = "learn";

/** @type {Step[]} */
export const STEPS = [
  { name: "place", row: ABSENT },
  { name: "none", row: [3, 4, 5, 1], marked: [0] },
  { name: "black", choices: [3, 4, 5, 1], right: 1, marked: [1] },
  { name: "position", row: [3, 1, 4, 5], marked: [1] },
  { name: "white", row: [1, 1, 3, 1], marked: [2] },
  { name: "repeats", choices: [1, 2, 3], right: 2, marked: [3] },
  { name: "notes", marked: [0] },
  { name: "alone" },
  { name: "done" },
];

/** @param {number} reached The rows on the board at this step. */
export const guessesAt = (reached) =>
  STEPS.slice(0, reached).flatMap((step) => {
    if (step.name === "alone") return [CODE];
    return "row" in step ? [step.row] : [];
  });
