/** The records kept on this device. Each change starts from what is stored, so tabs never clash. */

import { merged, parseRecord, sameKind } from "../game/records.js";
import { stored, thisTab } from "./storage.js";

/** @import { BestRow, Kind } from "../game/records.js" */

const GAMES_REMEMBERED = 30;

/** Whether records were set aside, until the player has read that. */
export const unreadableRecords = stored("unreadable-records", {
  version: 1,
  area: thisTab,
  parse: Boolean,
});

/** @type {import("./storage.js").Stored<{ best: BestRow[], counted: string[] }>} */
export const records = stored("records", {
  version: 1,
  // One damaged record does not take the others with it.
  parse: ({ best, counted } = { best: [], counted: [] }) => ({
    best: best.map(parseRecord).filter(Boolean),
    counted: Array.isArray(counted) ? counted : [],
  }),
  onSetAside: () => unreadableRecords.set(true),
});

/** @param {Kind} kind */
export function recordFor(kind) {
  return records.get().best.find((record) => sameKind(record, kind)) ?? null;
}

/** @param {BestRow[]} others */
export function addRecords(others) {
  const saved = records.get();
  records.set({ ...saved, best: merged(saved.best, others) });
}

/** @param {Kind} kind */
export function eraseRecord(kind) {
  const saved = records.get();
  records.set({ ...saved, best: saved.best.filter((record) => !sameKind(record, kind)) });
}

/**
 * A game counts once, so that looking at it again does not bring back an erased record.
 * @param {string} game
 * @param {BestRow} result
 * @returns {boolean} Whether it beat an earlier record.
 */
export function countGame(game, result) {
  const { best, counted } = records.get();
  if (counted.includes(game)) return false;
  const before = recordFor(result);
  records.set({
    best: merged(best, [result]),
    counted: [game, ...counted].slice(0, GAMES_REMEMBERED),
  });
  return before !== null && result.row < before.row;
}
