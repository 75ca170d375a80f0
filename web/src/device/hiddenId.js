/** The party whose ID this tab keeps off the screen and out of the address, for a stream. */

import { stored, thisTab } from "./storage.js";

/** It stands for that party's address. No room has this ID, which holds an I. */
export const HIDDEN_PATH = "/r/hidden";

/** @type {import("./storage.js").Stored<string>} The address that it stands for. */
export const hiddenPath = stored("hidden-path", {
  version: 1,
  parse: (saved) => (typeof saved === "string" ? saved : ""),
  area: thisTab,
});

export const isIdHidden = () => location.pathname === HIDDEN_PATH;

/**
 * The address to go to for a party.
 * @param {string} path Its own.
 * @param {boolean} [hidden] By default, as things are.
 */
export function addressFor(path, hidden = isIdHidden()) {
  if (hidden) hiddenPath.set(path);
  return hidden ? HIDDEN_PATH : path;
}
