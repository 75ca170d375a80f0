/** The file in which a device's games, records and settings move to another. */

import { BundleError, makeBundle, mergeBundle, parseBundle } from "../../device/bundle.js";
import { dayAt } from "../../game/days.js";
import { download } from "../../ui/download.js";

/** Room for about 80,000 games. */
export const MAX_MEGABYTES = 20;

export async function exportFile() {
  const text = JSON.stringify(await makeBundle());
  download(`pegbreak-${dayAt(Date.now())}.json`, "application/json", text);
}

/**
 * @param {Blob} file
 * @throws {BundleError}
 */
export async function importFile(file) {
  if (file.size > MAX_MEGABYTES * 1_000_000) throw new BundleError("large");
  return mergeBundle(parseBundle(parseJson(await readText(file))));
}

/**
 * Unlike `file.text()`, a FileReader heeds the mark with which Windows editors save UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(String(reader.result));
  });
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new BundleError(text.includes('"pegbreak') ? "broken" : "other");
  }
}
