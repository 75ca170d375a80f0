import { replay } from "../game/replay.js";
import { stored, thisTab } from "./storage.js";

/**
 * This tab's go at the code of a replay. Another tab may be trying another code.
 * @type {import("./storage.js").Stored<import("../game/match.js").Save | null>}
 */
export const trialSave = stored("game:trial", {
  version: 1,
  area: thisTab,
  parse: (saved) => (saved === undefined ? null : replay(saved).save),
});
