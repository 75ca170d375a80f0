/** What to call a party's players, and their places. */

import { t } from "../../text/index.js";

/** @import { Member, Party, Standings } from "../../session/partyTypes.js" */

/** @param {Member} member */
export function memberName({ name, named, number, twin }) {
  if (!named) return t("seat-default", { number });
  return twin ? `${name} (${twin})` : name;
}

/** @param {Party} party */
export const roundText = ({ round, settings }) =>
  t("party-round", { round, rounds: settings.rounds });

/** @param {Standings} standings */
export const solvers = ({ solved }) => solved.reduce((sum, count) => sum + count, 0);

/**
 * The viewer's place, once it is known.
 * @param {Party} party
 */
export function placeText({ you, standings, kind }) {
  if (!you?.rank) return "";
  const place = t("party-place", {
    rank: you.rank,
    players: Math.max(you.rank, standings.players),
  });
  return kind === "party" ? `${place} · ${t("seat-points", { count: you.points })}` : place;
}
