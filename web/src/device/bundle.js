/** All that an exported file holds. It has no token. */

import { isMoment, parseEntry } from "../game/entry.js";
import { withOwnId } from "../game/entryId.js";
import { kindKey, parseRecord } from "../game/records.js";
import { isLasting } from "./database.js";
import { addGames, allGames, fileGames, redigest } from "./history.js";
import { lastRoom } from "./lastRoom.js";
import { opponent } from "./opponent.js";
import { ownPreferences, prefer, preferences } from "./preferences.js";
import { keepRecord, records } from "./records.js";
import { RELEASED } from "./released.js";
import { erasuresIn, fileReleased } from "./releasedGames.js";
import { saves, setup } from "./saves.js";
import { same, storageWorks } from "./storage.js";
import { isOpen } from "./syncedSaves.js";
import { unfiled } from "./unfiled.js";
import { values } from "./values.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { BestRow } from "../game/records.js" */
/** @import { Stored } from "./storage.js" */

/**
 * @typedef {object} Bundle
 * @property {string} format
 * @property {number} version
 * @property {Entry[]} games
 * @property {BestRow[]} records
 * @property {{name: string, at: number, value: unknown}[]} named The player's values.
 * @property {Record<string, any>} values The device's, by their names in `VALUES`.
 */

/**
 * @typedef {object} Added
 * @property {number} games
 * @property {number} records
 * @property {string[]} changed Names in `VALUES`, and the first words of named values.
 */

/** @typedef {"other" | "broken" | "newer" | "game" | "record" | "large" | "storage"} Problem */

/** Version 1 has records alone. Version 2 has nothing `named`, and its ids are made anew. */
const FORMAT = "pegbreak-records";
const VERSION = 3;

/** A file has the settings and the saved games in `values`. */
const NAMED = /^(?!game\/|setting\/)[a-z]+[/:].{1,100}$/;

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
 * @template T
 * @typedef {{store: Pick<Stored<T>, "get" | "parse"> & {set: (value: T) => void}, merge: (ours: T, theirs: T, games: Entry[]) => T}} Value
 */

/**
 * What the other device has chosen wins. Where it has the default, this one's choice stays.
 * @param {Value<any>["store"]} store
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
 * A game under way here is never replaced, and one that has ended is not taken up again.
 * @param {typeof saves.solo} store
 * @returns {Value<import("../game/match.js").Save | null>}
 */
const savedGame = (store) => ({
  store,
  merge: (ours, theirs, games) => (isOpen(theirs, games) && !isOpen(ours, games) ? theirs : ours),
});

/** @param {import("./preferences.js").Preferences} all */
const preferChanged = (all) =>
  prefer(
    Object.fromEntries(
      Object.entries(all).filter(([name, to]) => to !== Reflect.get(preferences.get(), name)),
    ),
  );

/** @type {Record<string, Value<any>>} */
const VALUES = {
  preferences: choices({ get: preferences.get, set: preferChanged, parse: ownPreferences.parse }),
  setup: choices(setup),
  opponent: choices(opponent),
  lastRoom: choices(lastRoom),
  solo: savedGame(saves.solo),
  classic: savedGame(saves.classic),
};

/**
 * Where storage is blocked, this is what the page has in memory.
 * @returns {Promise<Bundle>}
 */
export async function makeBundle() {
  await fileReleased()
    .then(fileGames)
    .catch(() => {});
  const games = [...unfiled.get(), ...(await allGames().catch(() => []))];
  const own = Object.entries(VALUES).map(([name, { store }]) => [name, store.get() ?? undefined]);
  return {
    format: FORMAT,
    version: VERSION,
    games: [...new Map(games.map((game) => [game.id, game])).values()].flatMap(
      (game) => parseEntry(game) ?? [],
    ),
    records: records.get(),
    named: Object.entries(values.get()).flatMap(([name, { at, value }]) =>
      NAMED.test(name) ? { name, at, value } : [],
    ),
    values: Object.fromEntries(own),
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
  const given = data.version === 1 ? { games: [], values: {} } : data;
  const released = data.version < 3;
  const entries = parseEach(given.games, parseEntry, "game");
  const games = released ? entries.map(withOwnId) : entries;
  const best = parseEach(data.records, parseRecord, "record");
  const named = released ? namedInReleased(given.values, games, best) : data.named;
  return {
    format: FORMAT,
    version: VERSION,
    games,
    records: best,
    named: parseEach(named, parseNamed, "broken"),
    values: parseValues(given.values),
  };
}

/**
 * @param {any} given
 * @param {Entry[]} games
 * @param {BestRow[]} best
 */
function namedInReleased(given, games, best) {
  try {
    return ["puzzles", "hinted", "daily"]
      .flatMap((name) => (given[name] === undefined ? [] : RELEASED[name](given[name])))
      .concat(erasuresIn(games, best))
      .map(([name, value]) => ({ name, at: 1, value }));
  } catch {
    throw new BundleError("broken");
  }
}

/** @param {any} data */
function parseNamed(data) {
  const { name, at, value } = data ?? {};
  const fits = NAMED.test(name) && isMoment(at) && value !== undefined;
  return fits ? { name: String(name), at, value } : null;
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

/** @param {any} own */
function parseValues(own) {
  try {
    const given = Object.keys(VALUES).filter((name) => own[name] !== undefined);
    return Object.fromEntries(given.map((name) => [name, VALUES[name].store.parse(own[name])]));
  } catch {
    throw new BundleError("broken");
  }
}

/**
 * @param {BestRow} record
 * @param {BestRow[]} others
 */
const beats = (record, others) =>
  !others.some((other) => kindKey(other) === kindKey(record) && other.row <= record.row);

/**
 * Adds what this device lacks. Merging the same bundle again adds nothing, so a retry is safe.
 * @param {Bundle} bundle
 * @returns {Promise<Added>}
 * @throws {BundleError} If the browser won't keep it. The games go first, so nothing has changed.
 */
export async function mergeBundle(bundle) {
  const refuse = () => Promise.reject(new BundleError("storage"));
  await fileReleased().then(fileGames).then(redigest).catch(refuse);
  if (!storageWorks() || !isLasting()) return refuse();
  const before = records.get();
  const games = await addGames(bundle.games, { revive: true }).catch(refuse);

  const named = bundle.named.filter(({ name, at }) => !(values.get()[name]?.at >= at));
  const news = named.filter(({ name, value }) => !same(value, values.get()[name]?.value));
  const due = news.map(({ name, at, value }) => [name, { at, value, upload: "due" }]);
  values.set({ ...values.get(), ...Object.fromEntries(due) });
  await redigest();

  // Importing only adds, so what the file says was erased takes no record from this device.
  for (const record of [...before, ...bundle.records]) {
    if (beats(record, records.get())) keepRecord(record);
  }
  const better = records.get().filter((record) => beats(record, before));

  const history = await allGames();
  const changed = news.map(({ name }) => name.split(/[/:]/)[0]);
  for (const [name, theirs] of Object.entries(bundle.values)) {
    const { store, merge } = VALUES[name];
    const value = merge(store.get(), theirs, history);
    if (same(value, store.get())) continue;
    store.set(value);
    changed.push(name);
  }
  return { games, records: better.length, changed };
}
