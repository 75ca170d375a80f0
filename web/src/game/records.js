/** Records: the lowest row on which each kind of game was solved. */

import { parseRules, sameRules } from "./rules.js";

/** @import { Rules } from "./types.js" */

/** @typedef {{ rules: Rules, maker: "computer" | "person" }} Kind */
/** @typedef {Kind & { row: number }} BestRow The row counts from 1. */

export const MAKERS = /** @type {const} */ (["computer", "person"]);

/**
 * @param {Kind} one
 * @param {Kind} other
 */
export const sameKind = (one, other) =>
  one.maker === other.maker && sameRules(one.rules, other.rules);

/**
 * The better of each kind from both lists.
 * @param {readonly BestRow[]} records
 * @param {readonly BestRow[]} others
 * @returns {BestRow[]}
 */
export function merged(records, others) {
  const best = [...records];
  for (const other of others) {
    const index = best.findIndex((record) => sameKind(record, other));
    if (index < 0) best.push(other);
    else if (other.row < best[index].row) best[index] = other;
  }
  return best;
}

/**
 * A record out of untrusted data, with nothing else that the data may carry.
 * @param {any} data
 * @returns {BestRow | null}
 */
export function parseRecord(data) {
  const rules = parseRules(data?.rules);
  const maker = MAKERS.find((known) => known === data?.maker);
  const row = data?.row;
  const fits = rules && Number.isInteger(row) && row >= 1 && row <= rules.rows;
  return maker && fits ? { rules, maker, row } : null;
}
