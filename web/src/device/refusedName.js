import { stored, thisTab } from "./storage.js";

/**
 * The name or title that the server last would not take, and whether its owner has been told.
 * @type {import("./storage.js").Stored<(import("../game/protocol.js").NameRefused & {told?: true}) | null>}
 */
export const refusedName = stored("refusedName", {
  version: 1,
  area: thisTab,
  parse: (saved) => (/^(offensive(_title)?|reserved)$/.test(saved?.reason) ? saved : null),
});
