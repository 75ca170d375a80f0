/**
 * Games on their way to the history. This list is written at once, so that a game is not lost if the
 * page closes before IndexedDB has it, or before the game has ended.
 */

import { originOf, withOwnId } from "../game/entryId.js";
import { stored } from "./storage.js";

/** @import { Entry } from "../game/entry.js" */

/**
 * @typedef {object} OpenSeat A place where a game may end while this page is closed.
 * @property {string} id Of a room or a party.
 * @property {number} seat
 * @property {number} game
 * @property {boolean} party
 * @property {Entry} [last] The game as it was last seen.
 */

const MOST = 200;

/** @param {unknown} saved */
const listOf = (saved) => (Array.isArray(saved) ? saved.filter(Boolean) : []);

/**
 * `seen` has the ids of the latest finished games: looking again must not bring back a deleted one.
 * @type {import("./storage.js").Stored<{open: OpenSeat[], ended: Entry[], seen: string[]}>}
 */
export const unfiled = stored("unfiled", {
  version: 1,
  parse: (saved) => ({
    open: listOf(saved?.open),
    ended: listOf(saved?.ended),
    seen: listOf(saved?.seen),
  }),
});

/** @param {string} id */
export const openSeatIn = (id) => unfiled.get().open.find((seat) => seat.id === id);

/**
 * @param {string} id
 * @param {OpenSeat} [seat] None if there is nothing left to wait for there.
 */
export function setOpenSeat(id, seat) {
  const saved = unfiled.get();
  const others = saved.open.filter((other) => other.id !== id);
  if (seat || openSeatIn(id))
    unfiled.set({ ...saved, open: [...(seat ? [seat] : []), ...others].slice(0, MOST) });
}

/** @param {Entry} entry An earlier release noted it by its origin. */
const idsOf = ({ id }) => [id, originOf(id)];

/** @param {Entry} entry What an earlier release saw end at its origin was another game. */
export function noteUnderWay({ id }) {
  const saved = unfiled.get();
  const seen = saved.seen.filter((other) => other !== originOf(id));
  if (seen.length < saved.seen.length) unfiled.set({ ...saved, seen });
}

/** @param {Entry} game */
export function noteEnded(game) {
  const entry = withOwnId(game);
  const { open, ended, seen } = unfiled.get();
  if (idsOf(entry).some((id) => seen.includes(id))) return;
  unfiled.set({
    open,
    ended: [entry, ...ended].slice(0, MOST),
    seen: [entry.id, ...seen].slice(0, MOST),
  });
}

/** @param {Entry[]} entries */
export function dropEnded(entries) {
  const saved = unfiled.get();
  const ids = new Set(entries.flatMap(idsOf));
  unfiled.set({ ...saved, ended: saved.ended.filter(({ id }) => !ids.has(id)) });
}
