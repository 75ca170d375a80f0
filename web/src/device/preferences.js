import { fittedName } from "../game/names.js";
import { LANGUAGE_CODES } from "../text/languages.js";
import { derived, stored } from "./storage.js";
import { setValue, values, valuesUnder } from "./values.js";

export const THEMES = /** @type {const} */ (["system", "light", "dark"]);
export const PEG_STYLES = /** @type {const} */ (["colors", "shapes", "numbers", "letters"]);

/**
 * @typedef {object} Preferences
 * @property {string} language Its code, or "system".
 * @property {typeof THEMES[number]} theme
 * @property {typeof PEG_STYLES[number]} pegStyle
 * @property {boolean} labels Numbers on the coloured pegs.
 * @property {boolean} sortedClues
 * @property {boolean} sound
 * @property {boolean} flash The shield lights up while a colour is selected.
 * @property {boolean} stickyColors A tapped colour stays in hand until it is put down.
 * @property {boolean} leftHanded
 * @property {boolean} keepCodeCovered The maker's code stays covered even in the clue panel.
 * @property {boolean} muteReactions
 * @property {string} name
 * @property {boolean} helpOffered "How to play" was opened or waved away.
 */

/**
 * @param {unknown} saved
 * @param {boolean} fallback
 */
const flag = (saved, fallback) => (typeof saved === "boolean" ? saved : fallback);

/** Whether sound is welcome depends on where a device is. The other settings follow the player. */
export const DEVICES_OWN = ["sound"];

/** @type {import("./storage.js").Stored<Preferences>} An earlier release kept them all here. */
export const ownPreferences = stored("preferences", {
  version: 1,
  parse: (saved) => ({
    language: LANGUAGE_CODES.find((code) => code === saved?.language) ?? "system",
    theme: THEMES.find((theme) => theme === saved?.theme) ?? "system",
    pegStyle: PEG_STYLES.find((style) => style === saved?.pegStyle) ?? "colors",
    labels: flag(saved?.labels, true),
    sortedClues: flag(saved?.sortedClues, false),
    sound: flag(saved?.sound, true),
    flash: flag(saved?.flash, false),
    stickyColors: flag(saved?.stickyColors, false),
    leftHanded: flag(saved?.leftHanded, false),
    keepCodeCovered: flag(saved?.keepCodeCovered, false),
    muteReactions: flag(saved?.muteReactions, false),
    name: typeof saved?.name === "string" ? fittedName(saved.name) : "",
    helpOffered: flag(saved?.helpOffered, false),
  }),
});

/** Only a choice has a value, so a default never replaces one that was made on another device. */
export const preferences = derived([ownPreferences, values], () =>
  ownPreferences.parse({ ...ownPreferences.get(), ...Object.fromEntries(valuesUnder("setting/")) }),
);

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (DEVICES_OWN.includes(name)) ownPreferences.set({ ...ownPreferences.get(), [name]: value });
    else setValue(`setting/${name}`, value);
  }
}
