/** The player's clubs as the server last listed them, so that Home can draw them at once. */

import { stored } from "./storage.js";

/** @typedef {import("../game/protocol.js").HeldClub & {day: string}} YourClub `played` is of that day. */

/** @type {import("./storage.js").Stored<YourClub[]>} In the order in which they were joined. */
export const yourClubs = stored("yourClubs", {
  version: 1,
  parse: (saved) =>
    Array.isArray(saved) ? saved.filter((one) => one?.club && Array.isArray(one.parties)) : [],
});

/** @param {string} id Of a party that is not over. */
export const clubOfParty = (id) =>
  yourClubs.get().find(({ parties }) => parties.some(({ party }) => party === id));
