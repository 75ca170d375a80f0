/**
 * What Home and the table need of the history, readable without IndexedDB. It is a cache, made anew
 * whenever the history changes.
 */

import { recordKey, resultOf } from "../game/records.js";
import { derived, stored } from "./storage.js";
import { unfiled } from "./unfiled.js";
import { values, valuesUnder } from "./values.js";

/** @import { Entry } from "../game/entry.js" */

/**
 * @typedef {Pick<Entry, "at" | "ending" | "late"> & {id?: string, day: string, rows: number}} DailyGame
 *   One that was deleted has no id.
 * @typedef {import("../game/records.js").BestRow & {at: number}} Result
 *
 * @typedef {object} Digest
 * @property {number} count
 * @property {DailyGame[]} dailies
 * @property {Result[]} results For each kind and row, the latest fair solution.
 */

/** @param {Entry} game */
export const dailyOf = ({ day = "", at, ending, guesses, late }) => ({
  day,
  at,
  ending,
  rows: guesses.length,
  late,
});

/**
 * @param {Entry[]} games
 * @param {Digest} [others] Of the other games.
 * @returns {Digest}
 */
export function digestOf(games, others = { count: 0, dailies: [], results: [] }) {
  const results = new Map(others.results.map((result) => [recordKey(result), result]));
  const dailies = [...others.dailies];
  for (const game of games) {
    if (game.day) dailies.push({ id: game.id, ...dailyOf(game) });
    const result = resultOf(game);
    const key = result && recordKey(result);
    if (key && game.at > (results.get(key)?.at ?? -1)) results.set(key, { ...result, at: game.at });
  }
  return { count: others.count + games.length, dailies, results: [...results.values()] };
}

/** @type {import("./storage.js").Stored<Digest>} */
export const filedDigest = stored("digest", {
  version: 1,
  parse: (saved) => digestOf([], saved),
});

export const digest = derived([filedDigest, unfiled, values], () => {
  const filed = filedDigest.get();
  const times = new Set(filed.dailies.map(({ at }) => at));
  const deleted = valuesUnder("played/")
    .map(([, game]) => game)
    .filter(({ day, at }) => Date.parse(day) > 0 && !times.has(at));
  const dailies = [...filed.dailies, ...deleted];
  return digestOf(unfiled.get(), { ...filed, dailies });
});
