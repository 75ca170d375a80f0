/** What this device lets the server keep, and how that is going. */

import { stored, thisTab } from "./storage.js";

/**
 * @typedef {object} Keeping
 * @property {boolean} deviceOnly What is played on this device stays on it.
 * @property {boolean} told The page has said that the server keeps games.
 * @property {boolean} held There is history of an earlier release, which waits for a yes.
 * @property {boolean} declined The answer to that was no.
 * @property {boolean} takingOver Its records have not yet been compared with its games.
 * @property {string} copy Also noted in IndexedDB, so that it shows if only one of the two is erased.
 */

/** @type {import("./storage.js").Stored<Keeping>} */
export const keeping = stored("keeping", {
  version: 1,
  parse: (saved) => ({
    deviceOnly: Boolean(saved?.deviceOnly),
    told: Boolean(saved?.told),
    held: Boolean(saved?.held),
    declined: Boolean(saved?.declined),
    takingOver: Boolean(saved?.takingOver),
    copy: String(saved?.copy ?? ""),
  }),
});

/** @param {Partial<Keeping>} changes */
export function changeKeeping(changes) {
  const was = keeping.get();
  const differs = Object.entries(changes).some(([name, to]) => Reflect.get(was, name) !== to);
  if (differs) keeping.set({ ...was, ...changes });
}

/**
 * @typedef {object} KeepingState
 * @property {"unknown" | "kept" | "waiting" | "refused"} state Of all that may go to the server.
 * @property {string} [reason] The server's, or `storage` if the browser refused.
 * @property {number} [games] How many are not there.
 * @property {boolean} [withheld] There is more, which is not for the server.
 */

/** @type {import("./storage.js").Stored<KeepingState>} As of this tab's last try. */
export const keepingState = stored("keepingState", {
  version: 1,
  area: thisTab,
  parse: (saved) => (saved?.state ? saved : { state: "unknown" }),
});
