/** The challenges that the player has made of their games, so that each game has only one. */

import { DAY_MS } from "../game/days.js";
import { hash } from "../game/hash.js";
import { replayPath } from "../game/replayLink.js";
import { readValue, setValue } from "./values.js";

/** @typedef {Pick<import("../game/replayLink.js").LinkedGame, "rules" | "code" | "rows">} Played */

/** A challenge is taken to be open for its full term: only the server knows if it ended early. */
export const CHALLENGE_MS = 30 * DAY_MS;

/** @param {Played} game */
const nameOf = (game) => `challenge/${hash(replayPath({ ...game, peeked: false, hinted: false }))}`;

/**
 * @param {Played} game
 * @returns {string | undefined} The id of its challenge, while friends may still play that.
 */
export function challengeOf(game) {
  const { id, made } = readValue(nameOf(game)) ?? {};
  return typeof id === "string" && Date.now() < made + CHALLENGE_MS ? id : undefined;
}

/**
 * @param {Played} game
 * @param {string} id
 */
export const noteChallenge = (game, id) => setValue(nameOf(game), { id, made: Date.now() });
