/** All that a device can hand to another, in a file or over a link. It holds no token. */

import { parseEntry } from "../game/entry.js";
import { merged, parseRecord } from "../game/records.js";
import { replay } from "../game/replay.js";
import { lastDaily } from "./daily.js";
import { hintedGames } from "./hinted.js";
import { addGames, allGames } from "./history.js";
import { lastRoom } from "./lastRoom.js";
import { opponent } from "./opponent.js";
import { preferences } from "./preferences.js";
import { joinProgress, puzzles } from "./puzzles.js";
import { recentParties } from "./recentParties.js";
import { recentRooms } from "./recentRooms.js";
import { addRecords, records } from "./records.js";
import { saves, setup } from "./saves.js";
import { storageWorks } from "./storage.js";
import { joinStreaks } from "./streaks.js";
import { unfiled } from "./unfiled.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { BestRow } from "../game/records.js" */
/** @import { Stored } from "./storage.js" */

/**
 * @typedef {object} Bundle
 * @property {string} format
 * @property {number} version
 * @property {Entry[]} games
 * @property {BestRow[]} records
 * @property {Record<string, any>} values By their names in `VALUES`.
 */

/**
 * @typedef {object} Added
 * @property {number} games
 * @property {number} records
 * @property {string[]} changed Names in `VALUES`.
 */

/** @typedef {"other" | "broken" | "newer" | "game" | "record" | "large" | "storage"} Problem */

/** Version 1 has records alone. */
const FORMAT = "pegbreak-records";
const VERSION = 2;

export class BundleError extends Error {
  /**
   * @param {Problem} reason
   * @param {number} [number] Of the damaged game or record, from 1.
   */
  constructor(reason, number = 0) {
    super(reason);
    this.reason = reason;
    this.number = number;
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @template T
 * @typedef {{store: Stored<T>, merge: (ours: T, theirs: T, games: Entry[]) => T}} Value
 */

/**
 * What the other device has chosen wins. Where it has the default, this one's choice stays.
 * @param {Stored<any>} store
 * @returns {Value<any>}
 */
const choices = (store) => ({
  store,
  merge(ours, theirs) {
    const defaults = store.parse(undefined);
    const chosen = Object.entries(theirs).filter(([name, value]) => !same(value, defaults[name]));
    return { ...ours, ...Object.fromEntries(chosen) };
  },
});

/**
 * Whether a save stops short of an end that the history has.
 * @param {import("../game/match.js").Save} save
 * @param {Entry[]} games
 */
function isOutdated(save, games) {
  const { id, game, board } = replay(save);
  const isIt = (/** @type {Entry} */ entry) =>
    entry.id.startsWith(`${id}/${game}/`) && entry.code === board.code?.join("");
  return !board.ending && games.some(isIt);
}

/**
 * A game that was begun here is never replaced, and one that has ended is not taken up again.
 * @param {typeof saves.solo} store
 * @returns {Value<import("../game/match.js").Save | null>}
 */
const savedGame = (store) => ({
  store,
  merge: (ours, theirs, games) =>
    theirs?.log.length && !ours?.log.length && !isOutdated(theirs, games) ? theirs : ours,
});

/**
 * @param {Stored<any[]>} store
 * @param {(item: any) => string} idOf
 * @returns {Value<any[]>}
 */
const list = (store, idOf) => ({
  store,
  merge: (ours, theirs) => [
    ...ours,
    ...theirs.filter((item) => !ours.some((own) => idOf(own) === idOf(item))),
  ],
});

/** @type {Record<string, Value<any>>} These lead to seats, so they are of no use without the token. */
const PLACES = {
  rooms: list(recentRooms, ({ id }) => id),
  parties: list(recentParties, ({ id }) => id),
};

/** @type {Record<string, Value<any>>} */
const VALUES = {
  preferences: choices(preferences),
  setup: choices(setup),
  opponent: choices(opponent),
  lastRoom: choices(lastRoom),
  solo: savedGame(saves.solo),
  classic: savedGame(saves.classic),
  hinted: list(hintedGames, String),
  daily: { store: lastDaily, merge: (ours, theirs, games) => joinStreaks(games, ours, theirs) },
  puzzles: { store: puzzles, merge: joinProgress },
  ...PLACES,
};

/**
 * Where storage is blocked, this is what the page has in memory.
 * @param {{places?: boolean}} [options]
 * @returns {Promise<Bundle>}
 */
export async function makeBundle({ places = true } = {}) {
  const games = [...unfiled.get().ended, ...(await allGames().catch(() => []))];
  const values = Object.entries(VALUES)
    .filter(([name]) => places || !(name in PLACES))
    .map(([name, { store }]) => [name, store.get() ?? undefined]);
  return {
    format: FORMAT,
    version: VERSION,
    games: games.flatMap((game) => parseEntry(game) ?? []),
    records: records.get().best,
    values: Object.fromEntries(values),
  };
}

/**
 * A bundle of any version out of untrusted data, with nothing else that the data may carry.
 * @param {any} data
 * @returns {Bundle}
 * @throws {BundleError} If any part of it cannot be taken.
 */
export function parseBundle(data) {
  if (data?.format !== FORMAT) throw new BundleError("other");
  if (!(Number.isInteger(data.version) && data.version > 0)) throw new BundleError("broken");
  if (data.version > VERSION) throw new BundleError("newer");
  const { games, values } = data.version === 1 ? { games: [], values: {} } : data;
  return {
    format: FORMAT,
    version: VERSION,
    games: parseEach(games, parseEntry, "game"),
    records: parseEach(data.records, parseRecord, "record"),
    values: parseValues(values),
  };
}

/**
 * @template T
 * @param {unknown} items
 * @param {(item: unknown) => T | null} parse
 * @param {Problem} problem
 */
function parseEach(items, parse, problem) {
  if (!Array.isArray(items)) throw new BundleError("broken");
  return items.map((item, index) => {
    const parsed = parse(item);
    if (!parsed) throw new BundleError(problem, index + 1);
    return parsed;
  });
}

/** @param {any} values */
function parseValues(values) {
  try {
    const given = Object.keys(VALUES).filter((name) => values[name] !== undefined);
    return Object.fromEntries(given.map((name) => [name, VALUES[name].store.parse(values[name])]));
  } catch {
    throw new BundleError("broken");
  }
}

/**
 * Adds what this device lacks. Merging the same bundle again adds nothing, so a retry is safe.
 * @param {Bundle} bundle
 * @returns {Promise<Added>}
 * @throws {BundleError} If the browser won't keep it. The games go first, so nothing has changed.
 */
export async function mergeBundle(bundle) {
  const games = storageWorks() && (await addGames(bundle.games).catch(() => false));
  if (typeof games !== "number") throw new BundleError("storage");

  const { best } = records.get();
  const better = merged(best, bundle.records).filter((record) => !best.includes(record));
  addRecords(better);

  const history = await allGames();
  const changed = [];
  for (const [name, theirs] of Object.entries(bundle.values)) {
    const { store, merge } = VALUES[name];
    const value = merge(store.get(), theirs, history);
    if (same(value, store.get())) continue;
    store.set(value);
    changed.push(name);
  }
  return { games, records: better.length, changed };
}
