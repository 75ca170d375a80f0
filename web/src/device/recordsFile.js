/** The file in which records move between devices. */

import { parseRecord } from "../game/records.js";

/** @import { BestRow } from "../game/records.js" */

const FORMAT = "pegbreak-records";
const VERSION = 1;

/** Every kind of game has a record in a file a tenth of this size. */
export const MAX_FILE_BYTES = 10_000_000;

/** @param {BestRow[]} records */
export function writeRecordsFile(records) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 2)}\n`;
}

/**
 * All of a file's records, or else why none can be taken.
 * @param {Uint8Array} bytes
 * @returns {{ records: BestRow[] } | { problem: "other" | "newer" | "damaged", number?: number }}
 */
export function readRecordsFile(bytes) {
  const file = parseJson(bytes);
  if (file?.format !== FORMAT || !Number.isInteger(file.version)) return { problem: "other" };
  if (file.version > VERSION) return { problem: "newer" };
  if (!Array.isArray(file.records)) return { problem: "other" };
  /** @type {(BestRow | null)[]} */
  const records = file.records.map(parseRecord);
  if (records.includes(null)) return { problem: "damaged", number: records.indexOf(null) + 1 };
  return { records: records.filter((record) => record !== null) };
}

/**
 * A file that went through a Windows editor may have come back as UTF-16.
 * @param {Uint8Array} bytes
 * @returns {any}
 */
function parseJson(bytes) {
  for (const encoding of ["utf-8", "utf-16le", "utf-16be"]) {
    try {
      return JSON.parse(new TextDecoder(encoding).decode(bytes));
    } catch {}
  }
  return null;
}
