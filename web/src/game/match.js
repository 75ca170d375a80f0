/** A run of games on one device: one player against the computer's codes, or two who swap. */

import { LOCAL_MODES } from "./modes.js";
import * as moves from "./moves.js";
import { shownName } from "./names.js";
import { makerPoints } from "./points.js";
import { drawCode } from "./rules.js";

/** @import { WholeBoard } from "./moves.js" */
/** @import { RandomBelow } from "./rules.js" */
/** @import { GameCommand, May, Peg, Room, Settings } from "./types.js" */

/** @typedef {Settings & {mode: import("./modes.js").LocalMode}} LocalSettings */

/**
 * @typedef {object} Opening How things stood before the current game's first move.
 * @property {string} id Unique to the game, since a match that was copied goes on on two devices.
 * @property {LocalSettings} settings
 * @property {number} game
 * @property {number[]} scores One for each seat.
 * @property {Peg[] | null} code The computer's.
 */

/** @typedef {GameCommand | {type: "clues:choose", clues: Settings["clues"]}} MatchCommand */
/** @typedef {{opening: Opening, log: {seat: number, command: MatchCommand}[]}} Save */
/** @typedef {Omit<Opening, "code"> & {board: WholeBoard, save: Save}} Match */

/**
 * @param {string} id
 * @param {LocalSettings} settings
 * @param {RandomBelow} random
 */
export function startMatch(id, settings, random) {
  const scores = Array(LOCAL_MODES[settings.mode].players).fill(0);
  return deal({ id, settings, game: 1, scores }, random);
}

/** @param {Pick<Opening, "settings" | "game">} opening */
export const makerOf = ({ settings, game }) =>
  LOCAL_MODES[settings.mode].maker(settings.first_maker, game);

/**
 * @param {Omit<Opening, "code">} standing
 * @param {RandomBelow} random
 */
function deal({ id, settings, game, scores }, random) {
  const code = makerOf({ settings, game }) === null ? drawCode(settings.rules, random) : null;
  return openGame({ id, settings, game, scores, code });
}

/**
 * @param {Opening} opening
 * @returns {Match}
 */
export function openGame(opening) {
  const { id, settings, game, scores, code } = opening;
  const maker = makerOf(opening);
  const breaker = maker === 0 ? 1 : 0;
  const board = { maker, breaker, code, rows: [], shieldOpen: false, peeked: false, ending: null };
  return { id, settings, game, scores, board, save: { opening, log: [] } };
}

/**
 * @param {Match} match
 * @param {number} seat
 * @param {MatchCommand} command
 * @param {RandomBelow} random
 * @returns {Match | string} The very same match if nothing changes, or why it is refused.
 */
export function play(match, seat, command, random) {
  if (command.type !== "game:next") return playInGame(match, seat, command);
  // Both players are at the device, so either one speaks for both.
  if (command.game > 0 && command.game < match.game) return match;
  if (command.game !== match.game) return "other_game";
  return match.board.ending ? deal({ ...match, game: match.game + 1 }, random) : "game_not_over";
}

/**
 * Any command that stays within the current game, and so needs no chance.
 * @param {Match} match
 * @param {number} seat
 * @param {MatchCommand} command
 * @returns {Match | string}
 */
export function playInGame(match, seat, command) {
  if (seat !== match.board.maker && seat !== match.board.breaker) return "not_a_player";
  const board = nextBoard(match, seat, command);
  if (typeof board === "string") return board;
  const settings =
    command.type === "clues:choose" ? { ...match.settings, clues: command.clues } : match.settings;
  if (board === match.board && settings === match.settings) return match;

  const earned = board.ending && !match.board.ending ? makerPoints(settings.rules, board) : 0;
  const scores = match.scores.map((score, index) => score + (index === board.maker ? earned : 0));
  const save = { ...match.save, log: [...match.save.log, { seat, command }] };
  return { ...match, settings, board, scores, save };
}

/**
 * @param {Match} match
 * @param {number} seat
 * @param {MatchCommand} command
 */
function nextBoard(match, seat, command) {
  switch (command.type) {
    case "code:set":
      return moves.setCode(match, seat, command);
    case "row:confirm":
      return moves.confirmRow(match, seat, command);
    case "clues:confirm":
      return moves.confirmClues(match, seat, command);
    case "shield:set":
      return moves.setShield(match, seat, command);
    case "game:resign":
      return moves.resign(match, seat, command);
    case "clues:choose":
      if (command.clues === "auto") return moves.placeClues(match.settings.rules, match.board);
      return command.clues === "manual" ? match.board : "malformed";
    default:
      return "unknown_command";
  }
}

/**
 * Whether starting afresh would lose anything: a game that has begun, or a running score.
 * @param {Match} match
 */
export function isUnderWay({ board, scores }) {
  const begun = board.maker === null ? board.rows.length > 0 || board.peeked : board.code !== null;
  return (begun && !board.ending) || scores.some((score) => score > 0);
}

/**
 * What a seat may do, found by trying one move of each kind.
 * @param {Match} match
 * @param {number} seat
 * @returns {May}
 */
function mayOf(match, seat) {
  const { game, board, settings } = match;
  if (board.ending) return ["game:next"];
  // No rule refuses the code itself as a guess.
  const pegs = board.code ?? drawCode(settings.rules, () => 0);
  /** @type {GameCommand[]} */
  const tries = [
    { type: "code:set", game, code: pegs },
    { type: "row:confirm", game, row: board.rows.length, pegs },
    { type: "clues:confirm", game, row: board.rows.length - 1, exact: 0, misplaced: 0 },
    { type: "shield:set", game, open: !board.shieldOpen },
    { type: "game:resign", game },
  ];
  return tries.flatMap((move) => {
    const next = nextBoard(match, seat, move);
    return typeof next === "string" || next === board ? [] : [move.type];
  });
}

/**
 * The match as this seat may see it, in the shape in which the server sends a room.
 * @param {Match} match
 * @param {number} seat
 * @param {string[]} names Empty for the default.
 * @returns {Room}
 */
export function roomFor(match, seat, names) {
  const { id, settings, game, scores, board, save } = match;
  const { shieldOpen, code, ...plain } = board;
  const open = shieldOpen || board.ending !== null;
  return {
    id,
    version: save.log.length,
    game,
    phase: board.ending ? "over" : "playing",
    host: null,
    winner: null,
    may: mayOf(match, seat),
    joinable: false,
    settings,
    seats: scores.map((score, index) => {
      const name = shownName(names[index]);
      return { name, named: name !== "", score, ready: false, since: 1 };
    }),
    boards: [
      {
        ...plain,
        rank: null,
        phase: moves.phaseOf(board),
        shield: open ? "open" : "closed",
        code_set: code !== null,
        code: open || seat === board.maker ? code : null,
      },
    ],
  };
}
