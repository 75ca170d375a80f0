/** What to call the people in a room. */

import { roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView } from "../../session/types.js" */

/**
 * @param {Room} room
 * @param {number} seat
 */
export function seatName(room, seat) {
  const player = room.seats[seat];
  const name = player?.named ? player.name : undefined;
  return playerName(room, { seat, name, computer: player?.computer });
}

/**
 * What to call someone in a seat or a result. Computers are numbered only when there are several.
 * @param {{seats: ({computer?: string} | null)[]}} room
 * @param {Pick<import("../../game/types.js").Result, "seat" | "name" | "computer">} player
 */
export function playerName({ seats }, { seat = 0, name, computer }) {
  const number = seat + 1;
  if (!computer) return name ?? t("seat.default", { number });
  const several = seats.filter((player) => player?.computer).length > 1;
  return t(several ? "computer.numbered" : "computer.name", { number });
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
  isSeated(room, board) ? seatName(room, board.breaker) : t("contest.gone");
