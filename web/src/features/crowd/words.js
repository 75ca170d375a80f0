/** What to call a party's players, and their places. */

import { isLive } from "../../game/parties.js";
import { stopwatchText } from "../../text/duration.js";
import { t } from "../../text/index.js";
import { personName } from "../players/names.js";
import { rulesText } from "../rules/summary.js";

/** @import { Member, Party, Ranked, Standings } from "../../session/partyTypes.js" */

/** @param {Member} member */
export function memberName({ name, named, number, twin, nickname, bot }) {
  const told = twin ? `${name} (${twin})` : name;
  return personName({ name: named ? told : t("seat-default", { number }), nickname, bot });
}

/** @param {Party} party */
export const roundText = ({ round, settings }) =>
  t("party-round", { round, rounds: settings.rounds });

/** @param {{pace: string}} settings What to call one that has no title. */
export const kindText = ({ pace }) => t(pace === "live" ? "games-party" : "games-challenge");

/** @param {Standings} standings */
export const solvers = ({ solved }) => solved.reduce((sum, count) => sum + count, 0);

/** @param {number} team From 1. */
export const teamName = (team) => t(/** @type {"team-1"} */ (`team-${team}`));

/** @param {import("../../device/setups.js").Setup["settings"]} settings Such as "3 rounds · 4 pegs, 6 colours · 2 teams". */
export function termsText({ rounds, rules, clock, pace, teams }) {
  const facts = [
    t("party-rounds", { count: rounds }),
    rulesText({ rules, clock: pace === "relaxed" ? null : clock }),
    teams && t("party-teams", { count: teams }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Party} party How many cracked the code or, of several, got through them all. */
export function resultsText(party) {
  const { players, finished } = party.standings;
  return isLive(party) || party.settings.rounds === 1
    ? t("party-compare", { count: solvers(party.standings), players })
    : t("homework-finished", { count: finished, players });
}

/**
 * Where a player in the standings has got to, so that playing never looks like failing.
 * @param {Ranked} player
 * @param {number} [rounds] Of homework.
 */
export function stateText({ state, rows, round }, rounds = 1) {
  if (!state || state === "waiting") return "";
  if (state === "playing" && round && rounds > 1) return t("party-round", { round, rounds });
  if (state === "playing") return t("party-state-playing");
  if (rounds > 1) return "";
  if (state === "solved") return t("party-rows", { count: rows ?? 0 });
  return t(state === "left" ? "list-state-left" : "code-failed");
}

/**
 * The viewer's place, once it is known, with the time that decides among those who are level.
 * @param {Party} party
 */
export function placeText(party) {
  const { you, standings, settings } = party;
  if (!you?.rank) return "";
  const facts = [
    t("party-place", { rank: you.rank, players: Math.max(you.rank, standings.players) }),
    (isLive(party) || settings.rounds > 1) && t("seat-points", { count: you.points }),
    you.time_ms > 0 && stopwatchText(you.time_ms),
  ];
  return facts.filter(Boolean).join(" · ");
}
