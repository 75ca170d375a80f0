/** What this device lets the server keep, and how that is going. */

import { stored, thisTab } from "./storage.js";

/**
 * @typedef {object} SyncState
 * @property {boolean} deviceOnly What is played on this device stays on it.
 * @property {boolean} told The page has said that the server keeps games.
 * @property {boolean} held There is history of an earlier release, which waits for a yes.
 * @property {boolean} declined The answer to that was no.
 * @property {boolean} takingOver Its records have not yet been compared with its games.
 * @property {string} copy Also noted in IndexedDB, so that it shows if only one of the two is erased.
 */

/** @type {import("./storage.js").Stored<SyncState>} */
export const syncState = stored("keeping", {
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

/** @param {Partial<SyncState>} changes */
export function changeSyncState(changes) {
  const was = syncState.get();
  const differs = Object.entries(changes).some(([name, to]) => Reflect.get(was, name) !== to);
  if (differs) syncState.set({ ...was, ...changes });
}

/**
 * @typedef {object} SyncOutcome
 * @property {"unknown" | "kept" | "waiting" | "refused"} state Of all that may go to the server.
 * @property {string} [reason] The server's, or `storage` if the browser refused.
 * @property {number} [games] How many are not there.
 * @property {boolean} [withheld] There is more, which is not for the server.
 */

/** @type {import("./storage.js").Stored<SyncOutcome>} As of this tab's last try. */
export const syncOutcome = stored("keepingState", {
  version: 1,
  area: thisTab,
  parse: (saved) => (saved?.state ? saved : { state: "unknown" }),
});
