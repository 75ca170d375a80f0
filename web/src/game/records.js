/** Records: the lowest row on which each kind of game was solved. */

import { MODES } from "./modes.js";
import { parseRules, rulesKey } from "./rules.js";

/** @import { Entry } from "./entry.js" */
/** @import { Rules } from "./types.js" */

/** @typedef {{ rules: Rules, maker: "computer" | "person" }} Kind */
/** @typedef {Kind & { row: number }} BestRow The row counts from 1. */

export const MAKERS = /** @type {const} */ (["computer", "person"]);

/** @param {Kind} kind It is part of the names of stored values. */
export const kindKey = ({ maker, rules }) => `${maker}/${rulesKey(rules)}`;

/** @param {BestRow} record */
export const recordKey = (record) => `${kindKey(record)}/${record.row}`;

/**
 * The best of each kind.
 * @param {BestRow[]} results
 */
export function bestOf(results) {
  const worstFirst = results.toSorted((one, other) => other.row - one.row);
  return [...new Map(worstFirst.map((result) => [kindKey(result), result])).values()];
}

/**
 * What a game offers as a record. A party's code may be anyone's, and an earlier release did not
 * note a room's mode, so those offer none.
 * @param {Entry} game
 * @returns {BestRow | undefined}
 */
export function resultOf({ kind, mode, role, ending, peeked, hinted, computer, rules, guesses }) {
  const counts = kind === "room" ? mode : kind !== "party" && kind !== "challenge";
  if (!counts || role !== "breaker" || ending !== "solved" || peeked || hinted) return undefined;
  const byPerson =
    kind === "shared" || (kind === "room" && mode && !MODES[mode]?.drawsCode && !computer);
  return { rules, maker: byPerson ? "person" : "computer", row: guesses.length };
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
