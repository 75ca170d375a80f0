/** The games in which hints were shown on this device. They set no record. */

import { stored } from "./storage.js";

const GAMES_REMEMBERED = 200;

/** @type {import("./storage.js").Stored<string[]>} Each is `room/game/breaker`, or a position's id. The latest is first. */
export const hintedGames = stored("hinted", {
  version: 1,
  parse: (saved) => (Array.isArray(saved) ? saved.filter((key) => typeof key === "string") : []),
});

/** @param {string} key */
export function markHinted(key) {
  hintedGames.set([...new Set([key, ...hintedGames.get()])].slice(0, GAMES_REMEMBERED));
}
