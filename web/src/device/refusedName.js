import { stored, thisTab } from "./storage.js";

/**
 * The name that the server last would not take, and whether its owner has been told.
 * @type {import("./storage.js").Stored<(import("../game/protocol.js").NameRefused & {told?: true}) | null>}
 */
export const refusedName = stored("refusedName", {
  version: 1,
  area: thisTab,
  parse: (saved) => (["offensive", "reserved"].includes(saved?.reason) ? saved : null),
});
