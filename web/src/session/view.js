/** A room from one viewer's side. Every kind of session builds it here, so screens never ask which. */

import { modeOf } from "../game/modes.js";

/** @import { Board, Draft, Participant, Room } from "../game/types.js" */
/** @import { BoardView, View } from "./types.js" */

/** @type {Record<string, BoardView["role"] | undefined>} The role that each command is for. Others are for any. */
const SENT_AS = {
  "code:set": "maker",
  "clues:confirm": "maker",
  "row:confirm": "breaker",
  "shield:set": "breaker",
};

/**
 * When each state of a room was first seen, by `performance.now()`.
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
  if (!arrivals.has(room)) arrivals.set(room, performance.now());
  const boards = room.boards.map((board, index) => {
    const role = roleOf(room, board, seat);
    const may = room.may.filter((command) => (SENT_AS[command] ?? role) === role);
    const inPlay = board.phase === "guessing" && drafts[index]?.row === board.rows.length;
    return { ...board, role, may, draft: inPlay ? drafts[index] : null };
  });
  const { may } = room;
  return { room, seat, presence, local, shared, handover, boards, may, mode: modeOf(room) };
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
  if (!player || isNewcomer(room, player)) return "spectator";
  return seat === board.breaker ? "breaker" : seat === board.maker ? "maker" : "spectator";
}

/** @param {Pick<Room, "phase" | "results">} room The current game's, once it is over. */
export const resultOf = ({ phase, results }) => (phase === "over" ? results?.at(-1) : undefined);

/**
 * @param {Room["seats"][number] | undefined} player
 * @param {number} seat
 */
export function asParticipant(player, seat) {
  const { name, named, nickname, bot, computer } = player ?? {};
  return {
    seat,
    name: named ? name : undefined,
    computer,
    ...(nickname && { nickname }),
    ...(bot && { bot }),
  };
}

/**
 * Everyone who has a part in the current game, also those who have left. After its end they are as
 * the server settled them, whoever has the seats now.
 * @param {Room} room
 * @returns {Participant[]}
 */
export function participants(room) {
  const seated = room.seats.flatMap((player, seat) =>
    player && room.boards.some((board) => roleOf(room, board, seat) !== "spectator")
      ? asParticipant(player, seat)
      : [],
  );
  return resultOf(room)?.players ?? [...seated, ...(room.departed ?? [])];
}

/**
 * Whether this player sat down at the finished game, for the next one.
 * @param {Room} room
 * @param {Room["seats"][number] | undefined} player
 */
export const isNewcomer = ({ game }, player) => Boolean(player && player.since > game);

/**
 * Whether a board's code is a computer's: a random one, or a computer player's.
 * @param {Room} room
 * @param {Board} board
 */
export const madeByComputer = (room, { maker }) =>
  maker === null || participants(room).some(({ seat, computer }) => seat === maker && computer);

/**
 * The board that this viewer has most to do with. A race has none until it starts.
 * @param {View} view
 * @returns {BoardView | undefined}
 */
export function mainBoard({ boards }) {
  return (
    boards.find(({ may }) => may.includes("code:set")) ??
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

/**
 * Whether the game is waiting for this viewer.
 * @param {View} view
 */
export const isMyTurn = ({ room, may }) =>
  room.phase === "playing" &&
  may.some((command) => ["code:set", "row:confirm", "clues:confirm"].includes(command));

/**
 * Whether a game is under way that does not wait for this viewer to come back. A party's
 * screen knows better: its board is over between rounds, and a challenge is open for weeks.
 * @param {View} view
 */
export const isLiveGame = ({ room, local }) =>
  !local && !room.party && room.phase === "playing" && room.settings.pace !== "relaxed";

/** @param {Board} board Whether its pegs, or the code at its end, are kept from this viewer. */
export const isConcealed = ({ rows, ending, shield }) =>
  rows.some(({ pegs }) => !pegs) || (Boolean(ending) && shield === "closed");

/** @param {View} view */
export const isHost = ({ room, seat }) => seat !== null && seat === room.host;

/**
 * A count that each code and each row of this viewer raises, within one game.
 * @param {View} view
 */
export const movesMade = ({ boards }) =>
  boards.reduce(
    (sum, { role, code_set, rows }) =>
      sum + (role === "breaker" ? rows.length : Number(role === "maker" && code_set)),
    0,
  );
