/** The choices that the next game against the computer starts from. */

import { OFFERED_MODES } from "../game/modes.js";
import { DEFAULT_RULES, parseRules } from "../game/rules.js";
import { stored } from "./storage.js";

export const STRENGTHS = /** @type {const} */ (["easy", "medium", "expert"]);

/**
 * @typedef {object} Opponent
 * @property {import("../game/types.js").Strength} strength
 * @property {typeof OFFERED_MODES[number]} mode
 * @property {import("../game/types.js").Rules} rules
 */

/** @type {import("./storage.js").Stored<Opponent>} */
export const opponent = stored("opponent", {
  version: 1,
  parse: (saved) => ({
    strength: STRENGTHS.find((strength) => strength === saved?.strength) ?? "easy",
    mode: OFFERED_MODES.find((mode) => mode === saved?.mode) ?? "classic",
    rules: parseRules(saved?.rules) ?? DEFAULT_RULES,
  }),
});

/** @param {Partial<Opponent>} changes */
export function chooseOpponent(changes) {
  opponent.set({ ...opponent.get(), ...changes });
}
