/** What a trial and an exercise share: one player, and a code that was not drawn here. */

import { MODES, soloSettings } from "../game/modes.js";

/** @import { Opening } from "../game/match.js" */

/** The player may know the code, so the game counts for nothing. */
export const GIVEN_CODE = {
  ...MODES.solo,
  keepsRecords: false,
  tellsWinNews: false,
  passesCodeOn: false,
};

/**
 * @param {string} id
 * @param {Opening["settings"]["rules"]} rules
 * @param {number[]} code
 * @returns {Opening}
 */
export const openingWith = (id, rules, code) => ({
  id,
  settings: soloSettings(rules),
  game: 1,
  scores: [0],
  code,
});
