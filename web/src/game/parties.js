/** What follows from a party's settings. */

/** @import { PartySettings, PartyView } from "./protocol.js" */

/**
 * What a party is called.
 * @param {Pick<PartySettings, "pace">} settings
 */
export const sortOf = ({ pace }) => (pace === "relaxed" ? "challenge" : "party");

/** @param {{settings: Pick<PartySettings, "pace">}} party Whether everyone plays each round at the same time. */
export const isLive = ({ settings }) => settings.pace !== "relaxed";

/**
 * How many rounds, from the first, whose codes and boards this viewer may see.
 * @param {Pick<PartyView, "settings" | "phase" | "round" | "host" | "you" | "code">} party
 */
export function roundsKnown(party) {
  const { phase, round, host, you, code } = party;
  if (phase === "lobby") return 0;
  if (phase === "over" && !isLive(party)) return party.settings.rounds;
  if (phase !== "playing" || code) return round;
  if (isLive(party) || you) return round - 1;
  return host ? round : 0;
}
