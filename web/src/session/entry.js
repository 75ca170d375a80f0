/** A room's game as one of its players will remember it. */

import { gameKeyOf } from "../game/key.js";
import { modeOf } from "../game/modes.js";
import { scoredRows } from "../game/scoring.js";
import { participants } from "./view.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { Board, Room } from "../game/types.js" */

/**
 * A game under way has an entry too, in case no more of it is ever seen. Until it ends, its id is
 * only its origin.
 * @param {Room} room
 * @param {number} seat
 * @param {{local?: boolean, hinted: string[]}} device
 * @returns {Entry | undefined} None if the seat has no part in this game.
 */
export function entryOf(room, seat, { local, hinted }) {
  const { boards, seats, settings, phase, winner, daily: day, member } = room;
  const board =
    boards.find(({ breaker }) => breaker === seat) ?? boards.find(({ maker }) => maker === seat);
  if (!board || phase === "waiting") return undefined;
  const role = board.breaker === seat ? "breaker" : "maker";
  const shared = local && seats.length > 1;
  const key = gameKeyOf(room, board);
  const decided = phase === "over" && modeOf(room).hasWinner;
  return {
    id: `${key}/${role}`,
    at: Date.now(),
    kind: shared ? "shared" : local ? "alone" : modeOf(room).kind,
    role,
    rules: settings.rules,
    ...pegsOn(board),
    ending: board.ending ?? "unseen",
    ...(board.peeked && { peeked: true }),
    ...(hinted.includes(key) && { hinted: true }),
    ...(member && { member }),
    ...(day && { day }),
    ...(shared && { player: nameIn(room, seat) }),
    ...opponentIn(room, seat),
    ...(decided && { outcome: outcomeFor(seat, winner) }),
  };
}

/**
 * @param {number} seat
 * @param {number | null} [winner]
 */
export const outcomeFor = (seat, winner = null) =>
  winner === null ? "draw" : winner === seat ? "won" : "lost";

/** @param {Board} board */
function pegsOn({ code, rows, ending }) {
  const known = code ?? (ending === "solved" && rows.at(-1)?.pegs);
  if (known)
    return { code: known.join(""), guesses: rows.flatMap(({ pegs }) => pegs?.join("") ?? []) };
  const scored = scoredRows(rows);
  return {
    guesses: scored.map(({ pegs }) => pegs.join("")),
    clues: scored.map(({ exact, misplaced }) => `${exact}${misplaced}`),
  };
}

/**
 * @param {Room} room
 * @param {number} seat
 */
const nameIn = ({ seats }, seat) => (seats[seat]?.named ? seats[seat].name : "");

/**
 * @param {Room} room
 * @param {number} seat
 */
function opponentIn(room, seat) {
  const [other, ...more] = participants(room).filter((player) => player.seat !== seat);
  if (!other || more.length > 0) return {};
  return other.computer ? { computer: other.computer } : { opponent: other.name ?? "" };
}
