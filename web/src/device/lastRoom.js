/** The choices that the next room starts from. Listing is not one: it is chosen each time. */

import { MODES } from "../game/modes.js";
import { DEFAULT_RULES, parseRules } from "../game/rules.js";
import { stored } from "./storage.js";

export const CLOCK_MINUTES = /** @type {const} */ ([1, 3, 5, 10]);

export const lastRoom = stored("lastRoom", {
  version: 1,
  /** @returns {{settings: import("../game/types.js").Settings}} */
  parse({ settings = {} } = {}) {
    return {
      settings: {
        mode: Object.hasOwn(MODES, settings.mode) ? settings.mode : "classic",
        clues: settings.clues === "auto" ? "auto" : "manual",
        first_maker: settings.first_maker === 1 ? 1 : 0,
        clock: CLOCK_MINUTES.find((minutes) => minutes === settings.clock) ?? null,
        ...(settings.pace === "relaxed" && { pace: "relaxed", clock: null }),
        rules: parseRules(settings.rules) ?? DEFAULT_RULES,
      },
    };
  },
});
