/**
 * Subscribing, as far as the page and the service worker share it. The worker cannot read
 * `localStorage`, so the page leaves it what to tell the server in IndexedDB.
 */

import { openDB } from "idb";
import { offsetAt } from "../../game/days.js";

/** @typedef {{token: string, language: string, site: string, daily: boolean, clubs?: boolean}} Wish */

/** The browser tells of a change only once, and the server may be restarting. */
const PAUSES_MS = [0, 3000, 20_000];

/**
 * @template Answer
 * @param {(database: import("idb").IDBPDatabase) => Promise<Answer>} use
 */
async function withDatabase(use) {
  const database = await openDB("pegbreak-alerts", 1, {
    upgrade: (made) => made.createObjectStore("wishes"),
  });
  return use(database).finally(() => database.close());
}

/** @param {Pick<Wish, "daily" | "clubs">} wish Only these need the time zone, so no other tells it. */
export const zoneFor = (wish) =>
  [wish.daily, wish.clubs].includes(true) ? { utc_offset: offsetAt(Date.now()) } : {};

/**
 * If storage is blocked, a replaced subscription waits for the next visit.
 * @param {Wish | null} wish Null if alerts are off.
 */
export const leaveWish = (wish) =>
  withDatabase((database) => database.put("wishes", wish, "own")).catch(() => {});

/**
 * Tells the server of a new subscription, after the browser has ended or replaced the last.
 * @param {PushManager} manager
 */
export async function subscribeAgain(manager) {
  /** @type {Wish | null | undefined} */
  const wish = await withDatabase((database) => database.get("wishes", "own"));
  if (!wish) return;
  for (const pause of PAUSES_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (await tellOf(manager, wish).catch(() => false)) return;
  }
}

/**
 * @param {PushManager} manager
 * @param {Wish} wish
 */
async function tellOf(manager, wish) {
  const subscription = (await subscriptionForServer(manager)).toJSON();
  const body = JSON.stringify({ ...wish, ...zoneFor(wish), subscription });
  return (await fetch("/api/push", { method: "POST", body })).ok;
}

/**
 * A subscription is good for one server's key, and a server with a new store has a new key.
 * @param {PushManager} manager
 */
export async function subscriptionForServer(manager) {
  const { push_key } = await (await fetch("/api/server")).json();
  const text = atob(push_key.replaceAll("-", "+").replaceAll("_", "/"));
  const key = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const held = await manager.getSubscription();
  if (held && `${new Uint8Array(held.options.applicationServerKey ?? [])}` === `${key}`)
    return held;
  await held?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
