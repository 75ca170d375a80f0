/**
 * The player's records. They follow from the history and from two kinds of value:
 *
 * - `record/KIND/ROW` has no game behind it: an earlier release set it, or its game was deleted.
 * - `erased/KIND/ROW` is the time up to which solutions on that row or a later one don't count. A
 *   better one, which the erasing device cannot have known of, still does.
 */

import { bestOf, kindKey, parseRecord, recordKey } from "../game/records.js";
import { digest } from "./digest.js";
import { derived } from "./storage.js";
import { readValue, setValue, values, valuesUnder } from "./values.js";

/** @import { BestRow } from "../game/records.js" */

export const recordsWithoutGames = () =>
  valuesUnder("record/").flatMap(([, record]) => parseRecord(record) ?? []);

/** @param {import("./digest.js").Result} result */
export const isErased = (result) =>
  Array.from({ length: result.row }, (_, row) => `erased/${kindKey(result)}/${row + 1}`).some(
    (name) => (readValue(name) ?? -1) >= result.at,
  );

export const records = derived([digest, values], () =>
  bestOf([
    ...digest
      .get()
      .results.filter((result) => !isErased(result))
      .map(({ at, ...record }) => record),
    ...recordsWithoutGames(),
  ]),
);

/** @param {BestRow} record It stands from now on, with or without its game. */
export const keepRecord = (record) => setValue(`record/${recordKey(record)}`, record);

/**
 * @param {BestRow} record
 * @returns {() => void} Undoes it.
 */
export function eraseRecord(record) {
  const ofItsKind = (/** @type {BestRow} */ other) => kindKey(other) === kindKey(record);
  const times = digest.get().results.flatMap((result) => (ofItsKind(result) ? result.at : []));
  /** @type {Record<string, number | null>} */
  const changes = times.length > 0 ? { [`erased/${recordKey(record)}`]: Math.max(...times) } : {};
  for (const other of recordsWithoutGames().filter(ofItsKind)) {
    changes[`record/${recordKey(other)}`] = null;
  }
  const before = values.get();
  for (const name in changes) setValue(name, changes[name]);
  return () => {
    for (const name in changes) setValue(name, before[name]?.value ?? null);
  };
}
