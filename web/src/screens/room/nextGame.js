import { MODES } from "../../game/modes.js";

/** @import { Room, Settings } from "../../game/types.js" */

/**
 * The settings that would leave the next game as it is going to be, down to whose turn it is to
 * make the code.
 * @param {Room} room
 * @returns {Settings}
 */
export function upcomingSettings({ settings, next_settings, phase, boards: [board] }) {
  if (next_settings) return next_settings;
  if (!MODES[settings.mode].swapsRoles) return settings;
  return { ...settings, first_maker: phase === "over" ? board.breaker : 1 - board.breaker };
}

/**
 * Where a player will sit if the room shrinks to two seats: players close ranks unless all fit.
 * @param {Room} room
 * @param {number} seat
 */
export function seatAsOneOfTwo({ seats }, seat) {
  if (!seats.slice(2).some(Boolean)) return seat;
  return seats.slice(0, seat).some(Boolean) ? 1 : 0;
}
