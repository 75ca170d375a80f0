/**
 * Games that ended on this device, on their way to the history. This list is written at once, so
 * that a game is not lost if the page closes before IndexedDB has it.
 */

import { stored } from "./storage.js";

/** @import { Entry } from "../game/entry.js" */

const MOST = 200;

/** @type {import("./storage.js").Stored<Entry[]>} */
export const unfiled = stored("ended", {
  version: 1,
  parse: (saved) =>
    Array.isArray(saved) ? saved.filter((game) => game?.guesses && game.rules) : [],
});

/** @param {Entry} game */
export const noteEnded = (game) => unfiled.set([game, ...unfiled.get()].slice(0, MOST));
