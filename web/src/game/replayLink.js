/** A finished game as an address, such as `/g/6x12-3415-1122-3415`. docs/links.md has the format. */

import { pegsOf } from "./entry.js";
import { checkCode, checkGuess, checkRules, optionLetters } from "./rules.js";
import { isSolved, scoreRow, strictClash } from "./scoring.js";
import { tidyPath } from "./tidyPath.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Peg, Rules } from "./types.js" */

/**
 * @typedef {object} FinishedGame
 * @property {Rules} rules
 * @property {ScoredRow[]} rows
 * @property {Peg[] | null} code Null if this device never saw it.
 * @property {boolean} peeked
 * @property {boolean} hinted
 *
 * @typedef {FinishedGame & {code: Peg[]}} LinkedGame
 */

/**
 * @typedef {object} Flaw Why a link holds no game.
 * @property {"malformed" | "no_code" | "unknown_option" | "impossible_size" | "code_color"
 *   | "code_repeats" | "cut_short" | "wrong_length" | "unknown_color" | "after_solution"
 *   | "too_many_rows" | "distinct_with_repeats" | "repeated_in_guess" | "ruled_out"} cause
 * @property {number} [row] Counted from 1.
 * @property {string} [letter]
 */

/** What follows the game may be punctuation or words, but a digit there could be a lost peg. */
const LINK = /^\/g\/([a-z\d-]*)\D*$/;
const GAME = /^(\d+)x(\d+)([a-z]*)-(\d[\d-]*)$/;
const CUT_BEFORE_CODE_ENDS = /^(\d+(x(\d+[a-z]*(-\d{0,2})?)?)?)?$/;

/** @param {LinkedGame} game */
export function replayPath({ rules, code, rows, peeked, hinted }) {
  const letters = `${optionLetters(rules)}${peeked ? "p" : ""}${hinted ? "h" : ""}`;
  const pegs = [code, ...rows.map((row) => row.pegs)].map((row) => row.join(""));
  return `/g/${rules.colors}x${rules.rows}${letters}-${pegs.join("-")}`;
}

/** @param {LinkedGame} game Where to play its code oneself. */
export const trialPath = (game) => `${replayPath(game)}?try`;

/** @param {LinkedGame} game Where to work out its code from its rows. */
export const positionPath = (game) => `${replayPath(game)}?puzzle`;

/**
 * @param {string} path
 * @returns {LinkedGame | Flaw} The first flaw from the left, if there are several.
 */
export function parseReplay(path) {
  const text = LINK.exec(tidyPath(path))?.[1];
  if (text === undefined) return { cause: "malformed" };
  if (CUT_BEFORE_CODE_ENDS.test(text)) return { cause: "no_code" };
  const [, colors, rows, letters, digits] = GAME.exec(text) ?? [];
  if (!digits) return { cause: "malformed" };
  const letter = /[^ngvdsph]/.exec(letters)?.[0];
  if (letter) return { cause: "unknown_option", letter };

  const [code, ...guesses] = digits.split("-").map(pegsOf);
  /** @type {Rules} */
  const rules = {
    pegs: code.length,
    colors: Number(colors),
    rows: Number(rows),
    repeats: !letters.includes("n"),
    gap: letters.includes("g"),
    scoring: letters.includes("v") ? "per_peg" : "classic",
    ...(letters.includes("d") && { distinct: true }),
    ...(letters.includes("s") && { strict: true }),
  };
  const unfit = checkRules(rules);
  if (unfit) return { cause: unfit === "distinct_with_repeats" ? unfit : "impossible_size" };
  const refusal = checkCode(rules, code);
  if (refusal) return { cause: refusal === "repeated_color" ? "code_repeats" : "code_color" };
  const played = playThrough(rules, code, guesses);
  if ("cause" in played) return played;
  return {
    rules,
    code,
    rows: played,
    peeked: letters.includes("p"),
    hinted: letters.includes("h"),
  };
}

/**
 * @param {Rules} rules
 * @param {Peg[]} code
 * @param {Peg[][]} guesses
 * @returns {ScoredRow[] | Flaw}
 */
function playThrough(rules, code, guesses) {
  /** @type {ScoredRow[]} */
  const rows = [];
  for (const pegs of guesses) {
    const row = rows.length + 1;
    const solved = isSolved(rules, rows);
    const last = guesses.slice(row).every((later) => later.length === 0);
    if (solved || row > rules.rows) {
      // Hyphens after a game that has ended are only punctuation.
      if (last && pegs.length === 0) break;
      return { cause: solved ? "after_solution" : "too_many_rows", row };
    }
    if (last && pegs.length < rules.pegs) return { cause: "cut_short", row };
    const cause = checkGuess(rules, pegs);
    if (cause) return { cause, row };
    if (strictClash(rules, rows, pegs)) return { cause: "ruled_out", row };
    rows.push(scoreRow(rules, code, pegs));
  }
  return rows;
}
