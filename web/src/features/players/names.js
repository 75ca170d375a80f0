/** What to call the people in a room. */

import { asParticipant, participants, roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView } from "../../session/types.js" */

/**
 * @param {Room} room
 * @param {number} seat
 */
export function seatName(room, seat) {
  return playerName(room.seats, asParticipant(room.seats[seat], seat));
}

/**
 * A nickname comes in English, as "Jade Otter" or "Jade Otter 2".
 * @param {{name: string, nickname?: boolean, bot?: boolean}} person
 */
export function personName({ name, nickname, bot }) {
  const [color, animal, ...lap] = name.split(" ");
  const shown = nickname && animal ? [t("nickname", { color, animal }), ...lap].join(" ") : name;
  return bot ? t("seat-bot", { name: shown }) : shown;
}

/**
 * What to call one of some players. Computers are numbered only when there are several.
 * @param {({computer?: string} | null)[]} players
 * @param {Partial<import("../../game/types.js").Participant> & {bot?: boolean}} player
 */
export function playerName(players, { seat = 0, name, nickname, bot, computer }) {
  const number = seat + 1;
  if (!computer) return personName({ name: name ?? t("seat-default", { number }), nickname, bot });
  const several = players.filter((player) => player?.computer).length > 1;
  return t(several ? "computer-numbered" : "computer-name", { number });
}

/**
 * What to call whoever plays, or played, the current game from a seat. Only a room that an earlier
 * release stored can have lost that.
 * @param {Room} room
 * @param {number | null} seat
 */
export function participantName(room, seat) {
  const players = participants(room);
  const player = players.find((one) => one.seat === seat);
  return player && playerName(players, player);
}

/**
 * Whether a board's breaker still holds their seat.
 * @param {Room} room
 * @param {BoardView} board
 */
export const isSeated = (room, board) => roleOf(room, board, board.breaker) === "breaker";

/**
 * @param {Room} room
 * @param {BoardView} board
 */
export const breakerName = (room, board) =>
  participantName(room, board.breaker) ?? t("contest-gone");
