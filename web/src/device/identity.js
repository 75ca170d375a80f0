/**
 * The secret tokens that seats belong to: the device's main one, which takes new seats, those that
 * linking has left it with, and one for a tab that asks.
 */

import { randomHex } from "./random.js";
import { stored, thisTab } from "./storage.js";

/** @param {unknown} saved */
const parseToken = (saved) =>
  typeof saved === "string" && /^\w{22,128}$/.test(saved) ? saved : "";

/** Only `cookie.js` may make one. */
export const token = stored("token", { version: 1, parse: parseToken });
const device = token;

/** Hears of a token that was made, restored or replaced, in any tab. */
export const onToken = token.subscribe;

/** A linked device's tokens in the order it came by them, and when it was last linked. */
const linked = stored("tokens", {
  version: 1,
  /** @returns {{tokens: string[], at: number}} */
  parse: (saved) => ({
    tokens: Array.isArray(saved?.tokens) ? saved.tokens.filter(parseToken) : [],
    at: Number(saved?.at) || 0,
  }),
});

/** Each costs a connection on the way into a room. */
const MOST_TOKENS = 8;
const DAY_MS = 24 * 3600 * 1000;

/**
 * What this tab has to do with one room: it created it, waits for a seat in it, or plays in it
 * under its own token.
 */
const tabs = stored("tab", {
  version: 1,
  area: thisTab,
  /** @returns {Record<string, {created?: boolean, queued?: unknown, token?: string} | undefined>} */
  parse: (saved) => (saved instanceof Object ? saved : {}),
});

export const newToken = () => randomHex(20);

/** A device without one has never been in a room. */
export const hasToken = () => Boolean(device.get());

export function deviceToken() {
  if (!device.get()) device.set(newToken());
  return device.get();
}

/** The device's own comes first, so that it keeps its seat in a room where another has one too. */
export const allTokens = () => [...new Set([...linked.get().tokens, deviceToken()])];

export const linkedToday = () => Date.now() - linked.get().at < DAY_MS;

/** What another device needs to sit in this one's seats. */
export const keyring = () => ({ main: deviceToken(), tokens: allTokens() });

/** @param {any} given */
export const isKeyring = (given) =>
  Array.isArray(given?.tokens) && [given.main, ...given.tokens].every(parseToken);

/**
 * From now on new seats are taken as the other device takes them. No seat changes hands.
 * @param {ReturnType<typeof keyring>} theirs
 */
export function adoptKeyring({ main, tokens }) {
  // A device that has never been online needs no token of its own.
  const all = [...new Set([...linked.get().tokens, device.get(), ...tokens, main])].filter(Boolean);
  const spare = all.slice(1).filter((token) => token !== main);
  const dropped = spare.slice(0, Math.max(0, all.length - MOST_TOKENS));
  linked.set({ tokens: all.filter((token) => !dropped.includes(token)), at: Date.now() });
  device.set(main);
}

/**
 * @param {string} room
 * @param {string} [own] The device's token for this room.
 * @returns {{token: string, tab: "creator" | "guest" | "other"}}
 */
export function identityIn(room, own = deviceToken()) {
  const mark = tabs.get()[room];
  const token = parseToken(mark?.token);
  if (token) return { token, tab: "guest" };
  return { token: own, tab: mark?.created ? "creator" : "other" };
}

/** @param {string} room */
export function markCreated(room) {
  tabs.set({ ...tabs.get(), [room]: { created: true } });
}

/**
 * Makes this tab someone else in the room, so that one person can try both sides.
 * @param {string} room
 */
export function becomeGuest(room) {
  tabs.set({ ...tabs.get(), [room]: { token: newToken() } });
}

/**
 * The settings under which this tab has asked for a seat, if it has.
 * @param {string} room
 * @returns {any} A room's or a party's.
 */
export function queuedFor(room) {
  const { queued } = tabs.get()[room] ?? {};
  return queued instanceof Object ? queued : undefined;
}

/**
 * Asks for a seat: at once, or when the game under way has ended.
 * @param {string} room
 * @param {object} [queued] The settings that were shown. Without any it stops asking.
 */
export function setQueued(room, queued) {
  tabs.set({ ...tabs.get(), [room]: { ...tabs.get()[room], queued } });
}
