/** What a viewer may do. Every kind of session builds its view here, so screens never ask which. */

import { MODES } from "../game/modes.js";

/** @import { Action, Board, Draft, Room } from "../game/types.js" */
/** @import { BoardView, View } from "./types.js" */

/**
 * When each state of a room was first seen, on a clock that nobody can set.
 * @type {WeakMap<Room, number>}
 */
const arrivals = new WeakMap();

/**
 * @param {Room} room
 * @param {number | null} seat Null for a spectator.
 * @param {Partial<Pick<View, "presence" | "local" | "shared" | "handover">> & {drafts?: Draft[]}} [live]
 *   Drafts are indexed by board.
 * @returns {View}
 */
export function buildView(room, seat, live = {}) {
  const { presence = null, drafts = [], local = false, shared = false, handover = null } = live;
  const underWay = room.phase === "playing";
  const hosting = seat !== null && seat === room.host && !room.daily;
  const seatsMayBeFreed = !underWay || room.boards.every((board) => board.rows.length === 0);
  const others = room.seats.flatMap((taken, index) => (taken && index !== seat ? [index] : []));
  const seatToBeHad =
    !underWay &&
    room.seats.includes(null) &&
    room.seats.filter(Boolean).length < MODES[(room.next_settings ?? room.settings).mode].seats;
  if (!arrivals.has(room)) arrivals.set(room, performance.now());
  return {
    room,
    seat,
    presence,
    local,
    shared,
    handover,
    boards: room.boards.map((board, index) => viewBoard(room, board, seat, drafts[index])),
    mayTakeSeat: seat === null && seatToBeHad,
    mayAddComputer: hosting && seatToBeHad,
    mayList: hosting,
    mayConfigure: hosting && !underWay,
    mayStart: hosting && room.phase === "waiting" && others.length > 0,
    mayFreeSeats: hosting && seatsMayBeFreed ? others : [],
    mayClaimSeats: others.filter((other) => seat !== null && presence?.claimable?.includes(other)),
  };
}

/**
 * The part that whoever holds a seat has in a board.
 * @param {Room} room
 * @param {Board} board
 * @param {number | null} seat
 * @returns {BoardView["role"]}
 */
export function roleOf(room, board, seat) {
  const player = seat === null ? null : room.seats[seat];
  // Someone who sat down at a finished game had no part in it.
  if (!player || player.since > room.game) return "spectator";
  return seat === board.breaker ? "breaker" : seat === board.maker ? "maker" : "spectator";
}

/**
 * @param {Room} room
 * @param {Board} board
 * @param {number | null} seat
 * @param {Draft} [draft]
 * @returns {BoardView}
 */
function viewBoard(room, board, seat, draft) {
  const role = roleOf(room, board, seat);
  const underWay = room.phase === "playing" && !board.ending;
  const guessing = underWay && board.phase === "guessing";
  const peekable = room.boards.length === 1 && !room.daily;
  /** @type {Record<Action, boolean>} */
  const allowed = {
    set_code: role === "maker" && board.phase === "setting" && !board.code_set,
    guess: role === "breaker" && guessing,
    give_clues: role === "maker" && board.phase === "clues",
    move_shield: role === "breaker" && underWay && board.code_set && peekable,
    resign: role !== "spectator" && underWay,
    next:
      room.phase === "over" && !room.daily && seat !== null && room.seats[seat]?.ready === false,
  };
  return {
    ...board,
    role,
    may: /** @type {Action[]} */ (Object.keys(allowed)).filter((action) => allowed[action]),
    draft: guessing && draft?.row === board.rows.length ? draft : null,
  };
}

/**
 * Whether a board's code is a computer's: a random one, or a computer player's.
 * @param {Room} room
 * @param {Board} board
 */
export function madeByComputer(room, board) {
  const { maker } = board;
  return (
    maker === null || (roleOf(room, board, maker) === "maker" && !!room.seats[maker]?.computer)
  );
}

/**
 * The board that this viewer has most to do with. A race has none until it starts.
 * @param {View} view
 * @returns {BoardView | undefined}
 */
export function mainBoard({ boards }) {
  return (
    boards.find(({ may }) => may.includes("set_code")) ??
    boards.find(({ role }) => role === "breaker") ??
    boards[0]
  );
}

/**
 * The milliseconds on one of this room's clocks just now.
 * @param {Room} room
 * @param {NonNullable<Board["clock"]>} clock
 */
export function timeLeft(room, { left_ms, running }, now = performance.now()) {
  return Math.max(0, left_ms - (running ? now - (arrivals.get(room) ?? now) : 0));
}

/** @type {Action[]} */
const MOVES = ["set_code", "guess", "give_clues"];

/**
 * Whether the game is waiting for this viewer.
 * @param {View} view
 */
export function isMyTurn({ room, boards }) {
  return (
    room.phase === "playing" && boards.some(({ may }) => MOVES.some((move) => may.includes(move)))
  );
}
