/** A puzzle's address, such as `/puzzle/hard/12`. */

import { tidyPath } from "./tidyPath.js";

/** @typedef {(typeof PUZZLE_LEVELS)[number]} PuzzleLevel */
/** @typedef {{level: PuzzleLevel, number: number}} PuzzleName */

export const PUZZLE_LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** A sentence's punctuation may follow, but not a digit that could be part of the number. */
const NUMBER = /^0*([1-9]\d{0,14})(?![\p{L}\d])\D*$/u;
const PUNCTUATION = /[^\p{L}\d]+$/u;

/** @param {PuzzleName} name */
export const puzzleId = ({ level, number }) => `${level}/${number}`;

/** @param {PuzzleName} name */
export const puzzlePath = (name) => `/puzzle/${puzzleId(name)}`;

/**
 * As much of a puzzle's name as the address gives, and the part that is wrong, if one is.
 * @param {string} path
 * @returns {Partial<PuzzleName> & {flaw?: "level" | "number"}}
 */
export function parsePuzzlePath(path) {
  const [word = "", ...rest] = tidyPath(path).replace(PUNCTUATION, "").split("/").slice(2);
  if (word === "" && rest.length === 0) return {};
  const level = PUZZLE_LEVELS.find((known) => known === word);
  if (!level) return { flaw: "level" };
  if (rest.length === 0) return { level };
  const digits = NUMBER.exec(rest.join("/"))?.[1];
  return digits ? { level, number: Number(digits) } : { level, flaw: "number" };
}
