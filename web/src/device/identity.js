/** The secret tokens that seats belong to: this device's, and one for a tab that asks. */

import { randomHex } from "./random.js";
import { stored, thisTab } from "./storage.js";

/** @param {unknown} saved */
const parseToken = (saved) =>
  typeof saved === "string" && /^\w{22,128}$/.test(saved) ? saved : "";

/** A new one must wait for the cookie, so `findToken` in `cookie.js` makes it. */
export const token = stored("token", { version: 1, parse: parseToken });

/** Hears of a token that was made, restored or replaced, in any tab. */
export const onToken = token.subscribe;

/** The tokens that an earlier release's linking left here, until they are linked to one of its `own`. */
export const releasedTokens = stored("tokens", {
  version: 1,
  /** @returns {{tokens: string[], own: string} | null} */
  parse: (saved) =>
    Array.isArray(saved?.tokens)
      ? { tokens: saved.tokens.filter(parseToken), own: parseToken(saved.own) }
      : null,
});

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

/** A device without one has never had anything on the server. */
export const hasToken = () => Boolean(token.get());

/**
 * @param {string} room
 * @returns {{token?: string, tab: "creator" | "guest" | "other"}} Only a guest has its own token.
 */
export function identityIn(room) {
  const mark = tabs.get()[room];
  if (parseToken(mark?.token)) return { token: mark?.token, tab: "guest" };
  return { tab: mark?.created ? "creator" : "other" };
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
