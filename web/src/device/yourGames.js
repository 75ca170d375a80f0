/** The player's rooms and parties as the server last listed them, with what only this device knows. */

import { stored } from "./storage.js";

/** @typedef {import("../game/types.js").Participant & {score?: number}} Rival One who has left has no score. */

/**
 * @typedef {object} YourGame
 * @property {string} id
 * @property {import("../game/types.js").Settings["mode"] | "party" | "challenge"} kind
 * @property {string} phase
 * @property {boolean} yourMove
 * @property {Rival[]} rivals None in a party or challenge.
 * @property {number} [changed] When, in milliseconds since 1970. For a party, when that was noticed.
 * @property {number} [game]
 * @property {number} [score]
 * @property {boolean} [ready] The player has asked for the next game.
 * @property {{host: boolean, players: number, by?: string, title?: string, at?: number}} [crowd]
 *   Only for a party or a challenge. `at` is when it began.
 * @property {boolean} [unseen] It ended while this device was not looking.
 * @property {Glimpse} [seen] How a relaxed room stood when this device last showed it.
 * @property {string} [name] The player's, when this device last gave it to the room.
 * @property {number} [gone] When the seat was found to be gone, with its game's end unseen.
 * @property {string} [result] The id of that game in the history.
 */

/**
 * @typedef {object} Glimpse
 * @property {number} game
 * @property {boolean} over
 * @property {number[]} seated
 * @property {number[]} coded The seats that had set a code.
 * @property {Record<number, number>} rows By the breaker's seat.
 */

/** @type {import("./storage.js").Stored<YourGame[]>} In the order in which they are shown. */
export const yourGames = stored("yourGames", {
  version: 1,
  parse: (saved) =>
    Array.isArray(saved) ? saved.filter((game) => game?.kind && Array.isArray(game.rivals)) : [],
});

/** @param {string} id */
export const yourGame = (id) => yourGames.get().find((game) => game.id === id);

/** @param {string} id */
export const holdsSeatIn = (id) => yourGames.get().some((game) => game.id === id && !game.gone);

/**
 * @param {string} id
 * @param {Partial<YourGame>} changes
 */
export function amendGame(id, changes) {
  yourGames.set(yourGames.get().map((game) => (game.id === id ? { ...game, ...changes } : game)));
}

/** Whether the server had to leave out games that are not finished. */
export const gamesLeftOut = stored("gamesLeftOut", {
  version: 1,
  parse: (saved) => saved === true,
});

/** @param {YourGame} game */
export const isWithPeople = ({ rivals, crowd }) =>
  Boolean(crowd) || rivals.some(({ computer }) => !computer);

/**
 * A computer does not mind waiting.
 * @param {YourGame} game
 */
export const waitsForYou = (game) => game.yourMove && isWithPeople(game);
