/** The hints that each unfinished puzzle has had, so that they can be read again. */

import { areNotes } from "./drafts.js";
import { stored } from "./storage.js";

/** @typedef {NonNullable<import("./drafts.js").DraftExtras["notes"]>} Notes */

/**
 * By the puzzle's id, the notes from which each hint was asked. Its words follow from those.
 * @type {import("./storage.js").Stored<Record<string, Notes[] | undefined>>}
 */
export const puzzleHints = stored("puzzleHints", {
  version: 1,
  parse: (saved) =>
    Object.fromEntries(
      Object.entries(saved ?? {}).filter(
        ([, asked]) => Array.isArray(asked) && asked.every(areNotes),
      ),
    ),
});

/**
 * @param {string} id
 * @param {Notes[]} [asked] None once the puzzle is solved.
 */
export const keepHints = (id, asked) => puzzleHints.set({ ...puzzleHints.get(), [id]: asked });
