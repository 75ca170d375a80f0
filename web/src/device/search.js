/** This tab's search for a stranger, which a reload takes up again. */

import { stored, thisTab } from "./storage.js";

/** @type {import("./storage.js").Stored<{since: number, room?: string} | null>} */
export const savedSearch = stored("search", {
  version: 1,
  area: thisTab,
  parse: (saved) => (saved?.since ? saved : null),
});
