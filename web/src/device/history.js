/**
 * Every finished game, in IndexedDB. Games stand on a few shelves, each one text of JSON: reading
 * 10,000 records one by one takes a phone seconds, and this a blink.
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

/**
 * The newest first. Like each function here, it fails if storage is blocked or full.
 * @returns {Promise<Entry[]>}
 */
export async function allGames() {
  const shelves = await (await open()).getAll("shelves");
  return shelves.flatMap((shelf) => JSON.parse(shelf)).sort((one, other) => other.at - one.at);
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
    /** @type {Entry[]} */
    const kept = JSON.parse((await store.get(number)) ?? "[]");
    const shelf = new Map(kept.map((game) => [game.id, game]));
    changed += games.filter((game) => shelfOf(game.id) === number && change(shelf, game)).length;
    await store.put(JSON.stringify([...shelf.values()]), number);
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
