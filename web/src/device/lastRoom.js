/** The choices that the next room starts from. Its pace and listing are chosen each time. */

import { DEFAULT_RULES, parseRules } from "../game/rules.js";
import { stored } from "./storage.js";

export const FRIEND_MODES = /** @type {const} */ (["classic", "duel"]);
export const CLOCK_MINUTES = /** @type {const} */ ([1, 3, 5, 10]);

export const lastRoom = stored("lastRoom", {
  version: 1,
  /** @returns {{settings: import("../game/types.js").Settings}} */
  parse({ settings = {} } = {}) {
    return {
      settings: {
        mode: FRIEND_MODES.find((mode) => mode === settings.mode) ?? "classic",
        clues: settings.clues === "auto" ? "auto" : "manual",
        first_maker: settings.first_maker === 1 ? 1 : 0,
        clock: CLOCK_MINUTES.find((minutes) => minutes === settings.clock) ?? null,
        rules: parseRules(settings.rules) ?? DEFAULT_RULES,
      },
    };
  },
});
