/** The parties and challenges that this device was in lately, newest first. */

import { checkRules } from "../game/rules.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} RecentParty
 * @property {string} id
 * @property {"party" | "challenge"} kind
 * @property {boolean} host
 * @property {import("../game/types.js").Rules} rules
 * @property {number} until When it is forgotten, in milliseconds since 1970.
 */

const DAY_MS = 24 * 3600 * 1000;

/** @type {import("./storage.js").Stored<RecentParty[]>} */
export const recentParties = stored("parties", {
  version: 1,
  parse: (saved) =>
    (Array.isArray(saved) ? saved : []).filter(
      (party) =>
        typeof party?.id === "string" &&
        party.until > Date.now() &&
        party.rules &&
        !checkRules(party.rules),
    ),
});

/** @param {string} id */
export function forgetParty(id) {
  recentParties.set(recentParties.get().filter((party) => party.id !== id));
}

/**
 * A maker comes back to a challenge for as long as it is open, and anyone else for a day.
 * @param {Omit<RecentParty, "until">} party
 */
export function rememberParty(party) {
  if (recentParties.get().some(({ id }) => id === party.id)) return;
  const days = party.host && party.kind === "challenge" ? 30 : 1;
  recentParties.set([{ ...party, until: Date.now() + days * DAY_MS }, ...recentParties.get()]);
}
