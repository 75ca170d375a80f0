/** The history's IndexedDB: one store, read and changed in transactions. */

import { openDB } from "idb";

/**
 * @typedef {object} Store
 * @property {(key: string | number) => Promise<any>} get
 * @property {() => Promise<unknown[]>} getAll
 * @property {(value: unknown, key: string | number) => Promise<unknown>} put
 * @property {() => Promise<void>} clear
 */

/** Version 2 has the same store. An earlier release must not open it, for it would drop what it doesn't know. */
const VERSION = 2;

const STORE = "shelves";

/** An earlier release's tab lets go at once, unless the browser has frozen it. */
const BLOCKED_MS = 2000;

/** @type {Promise<import("idb").IDBPDatabase | undefined> | undefined} */
let database;

function forget() {
  database?.then((opened) => opened?.close()).catch(() => {});
  database = undefined;
}

function open() {
  database ??= new Promise((resolve, reject) => {
    openDB("pegbreak-history", VERSION, {
      upgrade: (made, from) => void (from === 0 && made.createObjectStore(STORE)),
      blocked: () => setTimeout(resolve, BLOCKED_MS),
      // A later release wants to upgrade it.
      blocking: forget,
      terminated: forget,
    }).then((opened) => {
      database = Promise.resolve(opened);
      resolve(opened);
    }, reject);
  });
  return database;
}

/** Where IndexedDB cannot be opened, the history lasts as long as the page, and the server has the rest. */
const memory = new Map();

/** @type {Store} */
const inMemory = {
  get: async (key) => memory.get(key),
  getAll: async () => [...memory.values()],
  put: async (value, key) => memory.set(key, value),
  clear: async () => memory.clear(),
};

/** @type {Promise<unknown>} */
let turns = Promise.resolve();
let lasting = true;

/** Whether the last transaction was with the browser's storage. */
export const isLasting = () => lasting;

/**
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(store: Store) => Promise<T>} work
 */
async function attempt(mode, work) {
  const opened = await open().catch(forget);
  lasting = Boolean(opened);
  if (!opened) {
    const turn = turns.then(() => work(inMemory));
    turns = turn.catch(() => {});
    return turn;
  }
  const { store, done } = opened.transaction(STORE, mode);
  return (await Promise.all([work(/** @type {Store} */ (store)), done]))[0];
}

/**
 * Does all of `work` or none, and fails if storage is full. iOS drops the connection of a page in
 * the background without a word, so after a failure it is opened again, once.
 * @type {typeof attempt}
 */
export const transact = (mode, work) =>
  attempt(mode, work).catch(() => {
    forget();
    return attempt(mode, work);
  });
