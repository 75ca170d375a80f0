/** The rooms that this device was in lately, newest first. */

import { checkRules } from "../game/rules.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} RecentRoom
 * @property {string} id
 * @property {boolean} watch
 * @property {import("../game/types.js").Rules} rules
 * @property {boolean} [computer] Every opponent is a computer.
 * @property {string} [name] The device's own, when it was last given to the room.
 * @property {number} seen When, in milliseconds since 1970.
 */

const KEPT = 20;
/** The server forgets an idle room after as long. */
const LIFETIME_MS = 7 * 24 * 3600 * 1000;

/** @param {any} room */
const usable = (room) =>
  typeof room?.id === "string" &&
  Date.now() - room.seen < LIFETIME_MS &&
  room.rules &&
  !checkRules(room.rules);

/** @type {import("./storage.js").Stored<RecentRoom[]>} */
export const recentRooms = stored("rooms", {
  version: 1,
  parse: (saved) => (Array.isArray(saved) ? saved.filter(usable) : []),
});

/** @param {string} id */
const without = (id) => recentRooms.get().filter((room) => room.id !== id);

/** @param {string} id */
export const recentRoom = (id) => recentRooms.get().find((room) => room.id === id);

/** @param {string} id */
export const holdsSeatIn = (id) => recentRoom(id)?.watch === false;

/**
 * Corrects a room's entry, and leaves it in its place.
 * @param {string} id
 * @param {Partial<RecentRoom>} changes
 */
export function amendRoom(id, changes) {
  recentRooms.set(
    recentRooms.get().map((room) => (room.id === id ? { ...room, ...changes } : room)),
  );
}

/** @param {Omit<RecentRoom, "seen">} room */
export function rememberRoom(room) {
  // Games against the computer come thick and fast, and must not crowd out those with people.
  const others = without(room.id).filter(({ computer }) => !(computer && room.computer));
  recentRooms.set([{ ...room, seen: Date.now() }, ...others].slice(0, KEPT));
}

/** @param {string} id */
export function forgetRoom(id) {
  recentRooms.set(without(id));
}
