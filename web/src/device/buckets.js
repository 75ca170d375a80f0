/**
 * How the history lies in IndexedDB. Reading 10,000 records one by one takes a phone seconds, so
 * games are kept in a few buckets. Each is one text, with a line of JSON for each game, the newest first.
 */

import { originOf, withOwnId } from "../game/entryId.js";
import { grouped } from "../game/statistics.js";
import { transact } from "./database.js";

/** @import { Store } from "./database.js" */
/** @import { Upload } from "./values.js" */

/** @typedef {import("../game/entry.js").Entry & {upload: Upload}} Kept */

/**
 * @typedef {object} Log What is kept beside the games.
 * @property {Map<string, Upload>} deleted By id.
 * @property {string} [cursor] How far the server's log has been read.
 * @property {number} [forgotten] When the player last asked the server to forget them.
 * @property {string} [copy] See `syncState`.
 */

const BUCKETS = Array.from({ length: 32 }, (_, number) => number);

/** @param {string} id All of one origin share a bucket, where they can be compared. */
const bucketOf = (id) =>
  [...originOf(id)].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 8191, 0) %
  BUCKETS.length;

/** @param {Kept} game */
const originIn = ({ id }) => originOf(id);

/** @param {Kept[]} games */
const newestFirst = (games) =>
  games.sort((one, other) => other.at - one.at || (one.id < other.id ? -1 : 1));

/**
 * @param {string} text
 * @param {number} [most]
 */
function parseBucket(text, most) {
  /** @type {Kept[]} */
  const games = JSON.parse(`[${text.split("\n", most)}]`);
  for (const game of games) {
    // An earlier release stored it, perhaps under its origin alone.
    if (!game.upload && game.id === originOf(game.id)) game.id = withOwnId(game).id;
    game.upload ??= "held";
  }
  return games;
}

/** @type {{text: string, games: Kept[]}[]} Comparing a bucket's text costs far less than parsing it. */
const parsed = [];

/**
 * @param {string} text
 * @param {number} [most]
 */
function gamesIn(text, most) {
  const known = parsed.find((bucket) => bucket?.text === text);
  if (known) return known.games.slice(0, most);
  const games = parseBucket(text, most);
  if (!most && games.length > 0) parsed[bucketOf(games[0].id)] = { text, games };
  return games;
}

/**
 * @param {Store} store
 * @returns {Promise<Log>}
 */
const logIn = async (store) => (await store.get("log")) ?? { deleted: new Map() };

export const readLog = () => transact("readonly", logIn);

/**
 * The newest first.
 * @param {number} [most] A few are read far sooner than all.
 */
export async function readGames(most) {
  const stored = await transact("readonly", (store) => store.getAll());
  const buckets = stored.filter((bucket) => typeof bucket === "string");
  return newestFirst(buckets.flatMap((text) => gamesIn(text, most))).slice(0, most);
}

/**
 * @typedef {object} Change
 * @property {Log} log To change in place.
 * @property {(id: string, change: (games: Kept[]) => Kept[]) => void} changeOrigin The games of its origin.
 * @property {(change: (game: Kept) => Kept | undefined) => void} changeEach
 */

/**
 * Changes the history, all or nothing.
 * @template T
 * @param {string[] | "all"} ids Of the games that it may touch.
 * @param {(change: Change) => T} work It may run twice.
 */
export const changeHistory = (ids, work) =>
  transact("readwrite", async (store) => {
    const numbers = ids === "all" ? BUCKETS : [...new Set(ids.map(bucketOf))];
    const log = await logIn(store);
    const before = await Promise.all(numbers.map((number) => store.get(number)));
    const buckets = new Map(numbers.map((number, at) => [number, gamesIn(before[at] ?? "")]));
    /** @type {Map<number, Map<string, Kept[]>>} The buckets that change, by origin. */
    const changed = new Map();

    /** @param {number} number */
    function byOrigin(number) {
      const games = changed.get(number) ?? new Map(grouped(buckets.get(number) ?? [], originIn));
      changed.set(number, games);
      return games;
    }

    const result = work({
      log,
      changeOrigin(id, change) {
        const [games, origin] = [byOrigin(bucketOf(id)), originOf(id)];
        games.set(origin, change(games.get(origin) ?? []));
      },
      changeEach(change) {
        for (const origins of numbers.map(byOrigin)) {
          for (const [origin, games] of origins)
            origins.set(
              origin,
              games.flatMap((one) => change(one) ?? []),
            );
        }
      },
    });
    const writes = [...changed].map(([number, origins]) => {
      const games = newestFirst([...origins.values()].flat());
      parsed[number] = { text: games.map((game) => JSON.stringify(game)).join("\n"), games };
      return store.put(parsed[number].text, number);
    });
    await Promise.all([...writes, store.put(log, "log")]);
    return result;
  });
