import { stored } from "./storage.js";

export const MAX_NAME_LENGTH = 40;
export const THEMES = /** @type {const} */ (["system", "light", "dark"]);

/**
 * @typedef {object} Preferences
 * @property {typeof THEMES[number]} theme
 * @property {boolean} labels Numbers on the coloured pegs.
 * @property {boolean} sortedClues
 * @property {boolean} keepCodeCovered The maker's code stays covered even in the clue panel.
 * @property {string} name
 * @property {boolean} helpOffered "How to play" was opened or waved away.
 */

/**
 * @param {unknown} saved
 * @param {boolean} fallback
 */
const flag = (saved, fallback) => (typeof saved === "boolean" ? saved : fallback);

/** @type {import("./storage.js").Stored<Preferences>} */
export const preferences = stored("preferences", {
  version: 1,
  parse: (saved) => ({
    theme: THEMES.find((theme) => theme === saved?.theme) ?? "system",
    labels: flag(saved?.labels, true),
    sortedClues: flag(saved?.sortedClues, false),
    keepCodeCovered: flag(saved?.keepCodeCovered, false),
    name: typeof saved?.name === "string" ? saved.name.slice(0, MAX_NAME_LENGTH) : "",
    helpOffered: flag(saved?.helpOffered, false),
  }),
});

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  preferences.set({ ...preferences.get(), ...changes });
}
