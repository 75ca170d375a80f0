/** How each relaxed room stood when this device last showed it. */

import { stored } from "./storage.js";

/**
 * @typedef {object} Glimpse
 * @property {string} id
 * @property {number} game
 * @property {boolean} over
 * @property {number[]} seated
 * @property {number[]} coded The seats that had set a code.
 * @property {Record<number, number>} rows By the breaker's seat.
 */

const KEPT = 50;

/** @type {import("./storage.js").Stored<Glimpse[]>} */
export const glimpses = stored("lastSeen", {
  version: 1,
  parse: (saved) =>
    (Array.isArray(saved) ? saved : []).filter(
      (one) => Array.isArray(one?.seated) && Array.isArray(one.coded) && one.rows,
    ),
});

/** @param {string} id */
export const lastSeen = (id) => glimpses.get().find((glimpse) => glimpse.id === id);

/** @param {import("../game/types.js").Room} room */
export function noteSeen({ id, game, phase, seats, boards }) {
  const glimpse = {
    id,
    game,
    over: phase === "over",
    seated: seats.flatMap((player, seat) => (player ? seat : [])),
    coded: boards.flatMap(({ maker, code_set }) => (code_set ? (maker ?? []) : [])),
    rows: Object.fromEntries(boards.map(({ breaker, rows }) => [breaker, rows.length])),
  };
  glimpses.set([glimpse, ...glimpses.get().filter((other) => other.id !== id)].slice(0, KEPT));
}
