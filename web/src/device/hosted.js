/** The results of the parties that the player has hosted. The server writes them, as values. */

import { parseSetup } from "./setups.js";
import { derived } from "./storage.js";
import { readValue, setValue, values, valuesUnder } from "./values.js";

/** @import { PlayerReport, Team } from "../game/protocol.js" */

/**
 * @typedef {object} Hosted
 * @property {string} id
 * @property {number} at When it ended.
 * @property {import("./setups.js").Setup} setup
 * @property {number} players
 * @property {Team[]} teams
 */

const PREFIX = "party/";

/** @param {any} list */
const listOf = (list) => (Array.isArray(list) ? list : []);

/**
 * @param {string | null} id
 * @returns {Hosted | null}
 */
export function hostedParty(id) {
  const head = readValue(PREFIX + id);
  const setup = parseSetup(head);
  if (!id || !setup || !Number.isSafeInteger(head.at)) return null;
  return { id, at: head.at, setup, players: Number(head.players), teams: listOf(head.teams) };
}

/** The latest first. */
export const hostedParties = derived([values], () =>
  valuesUnder(PREFIX)
    .flatMap(([id]) => hostedParty(id) ?? [])
    .sort((one, other) => other.at - one.at),
);

/** @param {string} id The names of its lists of players, in their order. */
const partsOf = (id) =>
  valuesUnder(`${PREFIX}${id}/`)
    .map(([part]) => Number(part))
    .filter((part) => part < readValue(PREFIX + id)?.parts)
    .sort((one, other) => one - other)
    .map((part) => `${PREFIX}${id}/${part}`);

/**
 * Its players, best first. Of thousands, the best only.
 * @param {string} id
 * @returns {Omit<PlayerReport, "state">[]}
 */
export const playersOf = (id) =>
  partsOf(id)
    .flatMap((name) => listOf(readValue(name)).map(listOf))
    .map(([number, name, twin, team, points, rank, time_ms, rounds]) => ({
      player: String(number),
      number,
      name: String(name),
      named: Boolean(name),
      twin: twin > 1 ? twin : undefined,
      team: team || undefined,
      points,
      rank,
      time_ms,
      rounds: listOf(rounds).map((played) => {
        const [rows, ending, time_ms, slips] = listOf(played);
        return played && { rows, ending, time_ms, slips };
      }),
    }));

/**
 * @param {string} id
 * @returns {[name: string, value: unknown][]} What was deleted, to put back.
 */
export function deleteHosted(id) {
  const parts = valuesUnder(`${PREFIX}${id}/`).map(([part]) => `${PREFIX}${id}/${part}`);
  return [PREFIX + id, ...parts].map((name) => {
    const value = readValue(name);
    setValue(name, null);
    return [name, value];
  });
}
