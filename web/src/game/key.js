/** @import { Board, Room } from "./types.js" */

/**
 * Names one board of one game, alike for every viewer and after a reload.
 * @param {Pick<Room, "id" | "game">} room
 * @param {Pick<Board, "breaker">} board
 */
export const gameKeyOf = ({ id, game }, { breaker }) => `${id}/${game}/${breaker}`;
