import { setup } from "../../device/saves.js";

/** @import { LocalMode } from "../../device/saves.js" */

/** @param {LocalMode} mode */
export const playPath = (mode) => `/play?players=${mode === "solo" ? 1 : 2}`;

/**
 * The mode that an address asks for, or else the one played last.
 * @param {string} search
 * @returns {LocalMode}
 */
export function modeAt(search) {
  const players = new URLSearchParams(search).get("players");
  if (players === "1") return "solo";
  return players === "2" ? "classic" : setup.get().mode;
}
