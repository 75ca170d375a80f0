/** The file in which records move between devices. */

import { parseRecord } from "../game/records.js";

/** @import { BestRow } from "../game/records.js" */
/** @typedef {"other" | "broken" | "newer" | "damaged"} Problem */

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
 * @returns {{ records: BestRow[] } | { problem: Problem, number?: number }}
 */
export function readRecordsFile(bytes) {
  const text = decode(bytes);
  if (!text) return { problem: "other" };
  const file = parseJson(text);
  if (file?.format !== FORMAT || !Number.isInteger(file.version)) return { problem: "broken" };
  if (file.version > VERSION) return { problem: "newer" };
  if (!Array.isArray(file.records)) return { problem: "broken" };
  /** @type {(BestRow | null)[]} */
  const records = file.records.map(parseRecord);
  if (records.includes(null)) return { problem: "damaged", number: records.indexOf(null) + 1 };
  return { records: records.filter((record) => record !== null) };
}

/**
 * The text of a records file, which may have come back from a Windows editor as UTF-16.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  return ["utf-8", "utf-16le", "utf-16be"]
    .map((encoding) => new TextDecoder(encoding).decode(bytes))
    .find((text) => text.includes(FORMAT));
}

/**
 * @param {string} text
 * @returns {any}
 */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
