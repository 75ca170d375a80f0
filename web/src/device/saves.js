/** The games on this device, one of each mode, and the choices that the next one starts from. */

import { replay } from "../game/replay.js";
import { DEFAULT_RULES, parseRules } from "../game/rules.js";
import { stored, thisTab } from "./storage.js";

/** @import { Save } from "../game/match.js" */
/** @import { Settings } from "../game/types.js" */
/** @import { LocalMode } from "../game/modes.js" */
/** @import { Stored, Unreadable } from "./storage.js" */

/**
 * @typedef {object} Setup
 * @property {LocalMode} mode The one played last.
 * @property {Settings["rules"]} rules
 * @property {Settings["clues"]} clues
 * @property {string[]} names Of the two players. Empty for the default.
 */

/** @type {Stored<Unreadable | null>} Why a save was set aside, until the player has read that. */
export const unreadableSave = stored("unreadable-save", {
  version: 1,
  area: thisTab,
  parse: (saved) => (saved === "damaged" || saved === "newer" ? saved : null),
});

/**
 * @param {LocalMode} mode
 * @returns {Stored<Save | null>}
 */
function saveFor(mode) {
  return stored(`game:${mode}`, {
    version: 1,
    parse(saved) {
      if (saved === undefined) return null;
      const { settings, save } = replay(saved);
      if (settings.mode !== mode) throw new Error("The save is of another mode.");
      return save;
    },
    onSetAside: unreadableSave.set,
  });
}

export const saves = { solo: saveFor("solo"), classic: saveFor("classic") };

/** @type {Stored<{mode: LocalMode, name: string}[]>} Those under way elsewhere, as syncedSaves.js found them. */
export const otherGames = stored("otherGames", {
  version: 1,
  parse: (saved) => (Array.isArray(saved) ? saved.filter(Boolean) : []),
});

/** @type {Stored<Setup>} */
export const setup = stored("setup", {
  version: 1,
  parse: (saved) => ({
    mode: Object.hasOwn(saves, saved?.mode) ? saved.mode : "solo",
    rules: parseRules(saved?.rules) ?? DEFAULT_RULES,
    clues: saved?.clues === "auto" ? "auto" : "manual",
    names: [0, 1].map((seat) =>
      typeof saved?.names?.[seat] === "string" ? saved.names[seat] : "",
    ),
  }),
});

/** @param {Partial<Setup>} changes */
export function rememberSetup(changes) {
  setup.set({ ...setup.get(), ...changes });
}
