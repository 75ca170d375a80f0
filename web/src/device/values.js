/**
 * The small named values that follow a player to each of their devices: settings, puzzle marks and
 * the like. For each name the latest wins, so a name holds one fact. A value may come from another
 * device or a file, so whoever reads one checks it.
 */

import { same, stored } from "./storage.js";

/**
 * @typedef {"due" | "done" | "held"} Upload Whether the server has it. What an earlier release stored
 *   is held until the player agrees.
 * @typedef {{at: number, value: any, upload: Upload}} Value
 */

/** @type {import("./storage.js").Stored<Record<string, Value>>} */
export const values = stored("values", {
  version: 1,
  parse: (saved) =>
    Object.fromEntries(
      Object.entries(saved ?? {}).filter(([, kept]) => Number.isSafeInteger(kept?.at)),
    ),
  onSetAside() {},
});

/** @param {string} name Whether it stands for something solved, which is worth keeping as a game is. */
export const isProgress = (name) => /^(puzzle\/solved|ladder)\//.test(name);

/** @param {string} name */
export const readValue = (name) => values.get()[name]?.value;

/**
 * @param {string} prefix
 * @returns {[rest: string, value: any][]} But for those that were set to null.
 */
export const valuesUnder = (prefix) =>
  Object.entries(values.get())
    .filter(([name, { value }]) => name.startsWith(prefix) && value !== null)
    .map(([name, { value }]) => [name.slice(prefix.length), value]);

/**
 * It replaces what this device has seen, even if another's clock is ahead. A held one stays held.
 * @param {string} name
 * @param {unknown} value
 */
export function setValue(name, value) {
  const all = values.get();
  if (same(all[name]?.value, value)) return;
  const at = Math.max(Date.now(), (all[name]?.at ?? 0) + 1);
  const upload = all[name]?.upload === "held" ? "held" : "due";
  values.set({ ...all, [name]: { at, value, upload } });
}

/**
 * Adds those that are missing.
 * @param {[name: string, value: unknown][]} named
 * @param {{released?: boolean, at?: number}} [options] A released one gives way to any other.
 * @returns {boolean} Whether they will outlast the page.
 */
export function addValues(named, { released = false, at = released ? 1 : Date.now() } = {}) {
  const all = values.get();
  const upload = released ? "held" : "due";
  const added = named.flatMap(([name, value]) =>
    all[name] ? [] : [[name, { at, value, upload }]],
  );
  return added.length === 0 || values.set({ ...all, ...Object.fromEntries(added) });
}

/** @param {(value: Value) => Value | undefined} change */
export function changeValues(change) {
  const changed = Object.entries(values.get()).map(([name, value]) => [name, change(value)]);
  values.set(Object.fromEntries(changed.filter(([, value]) => value)));
}
