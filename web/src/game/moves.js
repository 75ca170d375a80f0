/**
 * Moves on the board of a match. Each returns the next board, or the reason why it is refused.
 * A repeat of a move that took effect returns the board as it is.
 */

import { checkCode, checkGuess } from "./rules.js";
import { score, strictClash } from "./scoring.js";

/** @import { Match } from "./match.js" */
/** @import { BoardPhase, Ending, GameCommand, Peg, Row, Rules } from "./types.js" */

/**
 * @typedef {object} WholeBoard A board with nothing hidden.
 * @property {number | null} maker
 * @property {number} breaker
 * @property {Peg[] | null} code
 * @property {(Row & {pegs: Peg[]})[]} rows
 * @property {boolean} shieldOpen
 * @property {boolean} peeked
 * @property {Ending | null} ending
 */

/**
 * @template {GameCommand["type"]} Type
 * @typedef {(match: Match, seat: number, command: GameCommand & {type: Type}) => WholeBoard | string} Move
 */

/**
 * @param {WholeBoard} board
 * @returns {BoardPhase}
 */
export function phaseOf({ ending, code, rows }) {
  if (ending) return ending === "solved" ? "solved" : "failed";
  if (!code) return "setting";
  return rows.at(-1)?.exact === null ? "clues" : "guessing";
}

/**
 * Gives a waiting row its true clues, and ends the board if that row decides it.
 * @param {Rules} rules
 * @param {WholeBoard} board
 * @returns {WholeBoard}
 */
export function placeClues(rules, board) {
  const row = board.rows.at(-1);
  if (!board.code || row?.exact !== null) return board;
  const clues = score(rules.scoring, board.code, row.pegs);
  const rows = board.rows.with(-1, { ...row, ...clues });
  if (clues.exact === rules.pegs) return { ...board, rows, ending: "solved" };
  return { ...board, rows, ending: rows.length === rules.rows ? "out_of_rows" : null };
}

/** @type {Move<"code:set">} */
export function setCode(match, seat, { game, code }) {
  const { board, settings } = match;
  const refusal = checkCode(settings.rules, code) ?? checkRole(match, seat, game, "maker");
  if (refusal) return refusal;
  if (samePegs(code, board.code)) return board;
  if (board.ending) return "game_finished";
  return board.code ? "code_already_set" : { ...board, code };
}

/** @type {Move<"row:confirm">} */
export function confirmRow(match, seat, { game, row, pegs }) {
  const { board, settings } = match;
  const refusal = checkGuess(settings.rules, pegs) ?? checkRole(match, seat, game, "breaker");
  if (refusal) return refusal;
  if (samePegs(pegs, board.rows[row]?.pegs)) return board;
  const closed = checkOpen(board);
  if (closed) return closed;
  if (row !== board.rows.length) return "other_row";
  if (phaseOf(board) === "clues") return "awaiting_clues";
  if (strictClash(settings.rules, board.rows, pegs)) return "ruled_out";
  const locked = { ...board, rows: [...board.rows, { pegs, exact: null, misplaced: null }] };
  return needsPanel(match, pegs) ? locked : placeClues(settings.rules, locked);
}

/** @type {Move<"clues:confirm">} */
export function confirmClues(match, seat, { game, row, exact, misplaced, literal }) {
  const { board, settings } = match;
  if (exact + misplaced > settings.rules.pegs) return "too_many_clues";
  const refusal = checkRole(match, seat, game, "maker");
  if (refusal) return refusal;
  if (!board.rows[row] || !needsPanel(match, board.rows[row].pegs)) return "no_clues_due";

  const panelIsOpen = board.rows[row].exact === null;
  const scored = panelIsOpen ? placeClues(settings.rules, board) : board;
  const right = scored.rows[row].exact === exact && scored.rows[row].misplaced === misplaced;
  // An empty panel asks for the right clues.
  if (right || (exact === 0 && misplaced === 0 && !literal)) return scored;
  return panelIsOpen ? "wrong_clues" : "no_clues_due";
}

/** @type {Move<"shield:set">} */
export function setShield(match, seat, { game, open }) {
  const { board } = match;
  if (typeof open !== "boolean") return "malformed";
  const refusal = checkRole(match, seat, game, "breaker");
  if (refusal) return refusal;
  if (board.peeked && board.shieldOpen === open) return board;
  return checkOpen(board) ?? { ...board, shieldOpen: open, peeked: board.peeked || open };
}

/** @type {Move<"game:resign">} */
export function resign(match, seat, { game }) {
  const { board, settings } = match;
  if (game !== match.game) return "other_game";
  const ending = seat === board.breaker ? "resigned" : "maker_resigned";
  if (board.ending) return board.ending === ending ? board : "game_finished";
  return { ...placeClues(settings.rules, board), ending };
}

/**
 * An earlier game is refused before the role is looked at, because roles swap between games.
 * @param {Match} match
 * @param {number} seat
 * @param {number} game
 * @param {"maker" | "breaker"} role
 */
function checkRole(match, seat, game, role) {
  if (game >= match.game && seat !== match.board[role])
    return role === "maker" ? "not_the_maker" : "not_the_breaker";
  return game === match.game ? null : "other_game";
}

/** @param {WholeBoard} board */
function checkOpen({ ending, code }) {
  if (ending) return "game_finished";
  return code ? null : "code_not_set";
}

/**
 * @param {Match} match
 * @param {Peg[]} pegs
 */
function needsPanel({ board, settings }, pegs) {
  return board.maker !== null && settings.clues === "manual" && !samePegs(pegs, board.code);
}

/**
 * @param {Peg[]} pegs
 * @param {Peg[] | null | undefined} others
 */
function samePegs(pegs, others) {
  return pegs.every((peg, hole) => peg === others?.[hole]);
}
