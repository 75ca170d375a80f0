/**
 * Every finished game, in IndexedDB. Reading 10,000 records one by one takes a phone seconds, so
 * games stand on a few shelves. Each is one text, with a line of JSON for each game, the newest first.
 */

import { openDB } from "idb";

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

/** @param {string} id */
const shelfOf = (id) =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 8191, 0) % SHELVES;

/** @param {Entry[]} games */
const newestFirst = (games) => games.sort((one, other) => other.at - one.at);

/**
 * @param {string} shelf
 * @param {number} [most]
 * @returns {Entry[]}
 */
const gamesOn = (shelf, most) => JSON.parse(`[${shelf.split("\n", most)}]`);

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
 * @param {(shelf: Map<string, Entry>, game: Entry) => boolean} change Whether it changed anything.
 * @returns {Promise<number>} For how many games it did.
 */
async function reshelve(games, change) {
  const { store, done } = (await open()).transaction("shelves", "readwrite");
  let changed = 0;
  const writes = [...new Set(games.map(({ id }) => shelfOf(id)))].map(async (number) => {
    const kept = gamesOn((await store.get(number)) ?? "");
    const shelf = new Map(kept.map((game) => [game.id, game]));
    changed += games.filter((game) => shelfOf(game.id) === number && change(shelf, game)).length;
    const lines = newestFirst([...shelf.values()]).map((game) => JSON.stringify(game));
    await store.put(lines.join("\n"), number);
  });
  await Promise.all([...writes, done]);
  if (changed > 0) new BroadcastChannel(CHANGES).postMessage(null);
  return changed;
}

/**
 * Adds those that it lacks, and says how many that was. A game with its code replaces one without.
 * @param {Entry[]} games
 */
export function addGames(games) {
  return reshelve(games, (shelf, game) => {
    const kept = shelf.get(game.id);
    if (!kept || (game.code && !kept.code)) shelf.set(game.id, game);
    return !kept;
  });
}

/** @param {Entry[]} games */
export const removeGames = (games) => reshelve(games, (shelf, { id }) => shelf.delete(id));

/** @param {() => void} listener */
export function onHistoryChange(listener) {
  const channel = new BroadcastChannel(CHANGES);
  channel.onmessage = listener;
  return () => channel.close();
}
