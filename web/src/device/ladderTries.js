/** This device's latest try at each stage of the ladder, so that a reload loses none. */

import { replay } from "../game/replay.js";
import { stored } from "./storage.js";

/** @import { Mark } from "./puzzles.js" */

/**
 * @typedef {import("../game/match.js").Save} Save
 * @typedef {{seed: string, marks: Mark[]}} PuzzleTry
 */

/** @type {{remove: () => void}[]} */
const stores = [];

export function dropTries() {
  for (const store of stores) store.remove();
}

/**
 * @template Try
 * @param {string} name
 * @param {(saved: any) => Try} parseOne Throws for a damaged try, which costs no other.
 * @returns {(number: number) => import("./storage.js").Readable<Try | null> & {set: (to: Try) => void}}
 */
function triesIn(name, parseOne) {
  /** @param {[string, unknown]} entry */
  function usable([number, saved]) {
    try {
      return [[number, parseOne(saved)]];
    } catch {
      return [];
    }
  }
  const all = stored(name, {
    version: 1,
    parse: (saved) => Object.fromEntries(Object.entries(saved ?? {}).flatMap(usable)),
  });
  stores.push(all);
  return (number) => ({
    get: () => all.get()[number] ?? null,
    set: (to) => void all.set({ ...all.get(), [number]: to }),
    subscribe: all.subscribe,
  });
}

export const gameTry = triesIn("ladder:games", (saved) => replay(saved).save);

export const puzzleTry = triesIn(
  "ladder:puzzles",
  ({ seed, marks }) => /** @type {PuzzleTry} */ ({ seed: String(seed), marks: marks.map(String) }),
);
