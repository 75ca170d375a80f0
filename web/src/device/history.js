/**
 * Every finished game, in IndexedDB. Reading 10,000 records one by one takes a phone seconds, so
 * games stand on a few shelves. Each is one text, with a line of JSON for each game, the newest first.
 */

import { openDB } from "idb";
import { covers, hasOwnId, originOf, withOwnId } from "../game/entryId.js";
import { grouped } from "../game/statistics.js";

/** @import { Entry } from "../game/entry.js" */

const VERSION = 1;
const SHELVES = 32;

/** Tells this tab's listeners, and the other tabs', that the history has changed. */
const CHANGES = "pegbreak:history";

/** @type {ReturnType<typeof openDB> | undefined} */
let database;

function open() {
  const forget = () => {
    database = undefined;
  };
  database ??= openDB("pegbreak-history", VERSION, {
    upgrade: (made) => made.createObjectStore("shelves"),
    // A later release wants to upgrade it.
    blocking: () => database?.then((opened) => opened.close()).then(forget),
    terminated: forget,
  });
  database.catch(forget);
  return database;
}

/** @param {Entry} game All of one origin share a shelf, where they can be compared. */
const shelfOf = ({ id }) =>
  [...originOf(id)].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 8191, 0) %
  SHELVES;

/** @param {Entry[]} games */
const newestFirst = (games) => games.sort((one, other) => other.at - one.at);

/**
 * @param {string} shelf
 * @param {number} [most]
 */
function gamesOn(shelf, most) {
  /** @type {Entry[]} */
  const games = JSON.parse(`[${shelf.split("\n", most)}]`);
  return games.map((game) => (hasOwnId(game) ? game : withOwnId(game)));
}

/**
 * The newest first. Like each function here, it fails if storage is blocked or full.
 * @param {number} [most] A few are read far sooner than all.
 */
export async function allGames(most) {
  const shelves = await (await open()).getAll("shelves");
  return newestFirst(shelves.flatMap((shelf) => gamesOn(shelf, most))).slice(0, most);
}

/**
 * Changes the shelves that these games belong on, all or none.
 * @param {Entry[]} games
 * @param {(kept: Entry[], game: Entry) => Entry[]} change Of the games with this one's origin.
 * @returns {Promise<number>} How many more games there are now.
 */
async function reshelve(games, change) {
  const { store, done } = (await open()).transaction("shelves", "readwrite");
  let gained = 0;
  const writes = grouped(games, shelfOf).map(async ([number, arrivals]) => {
    const kept = gamesOn((await store.get(number)) ?? "");
    const byOrigin = new Map(grouped(kept, ({ id }) => originOf(id)));
    for (const game of arrivals) {
      const origin = originOf(game.id);
      byOrigin.set(origin, change(byOrigin.get(origin) ?? [], game));
    }
    const lines = newestFirst([...byOrigin.values()].flat()).map((game) => JSON.stringify(game));
    gained += lines.length - kept.length;
    await store.put(lines.join("\n"), number);
  });
  await Promise.all([...writes, done]);
  new BroadcastChannel(CHANGES).postMessage(null);
  return gained;
}

/**
 * Adds those that it lacks, and says how many that was. A game replaces what was seen of it in part.
 * @param {Entry[]} games
 */
export const addGames = (games) =>
  reshelve(games, (kept, game) =>
    kept.some((one) => covers(one, game))
      ? kept
      : [...kept.filter((one) => !covers(game, one)), game],
  );

/** @param {Entry[]} games */
export const removeGames = (games) =>
  reshelve(games, (kept, { id }) => kept.filter((one) => one.id !== id));

/** @param {() => void} listener */
export function onHistoryChange(listener) {
  const channel = new BroadcastChannel(CHANGES);
  channel.onmessage = listener;
  return () => channel.close();
}
