/** The rooms and parties in which this device has a place, as the server last listed them. */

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
 * @property {boolean} [unseen] It ended while this device was not looking.
 * @property {{host: boolean, players: number, by?: string}} [crowd] Only for a party or challenge.
 */

/** @type {import("./storage.js").Stored<YourGame[]>} In the order in which they are shown. */
export const yourGames = stored("yourGames", {
  version: 1,
  parse: (saved) =>
    Array.isArray(saved) ? saved.filter((game) => game?.kind && Array.isArray(game.rivals)) : [],
});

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
