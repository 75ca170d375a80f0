/** A game on the ladder: one player's, with no peek and no hint, which earns stars as it ends. */

import { awardStars } from "../device/ladder.js";
import { gameTry } from "../device/ladderTries.js";
import { randomBelow, randomHex } from "../device/random.js";
import { goalsOfGame, starsFor } from "../game/ladder.js";
import { MODES } from "../game/modes.js";
import { replay } from "../game/replay.js";
import { drawCode, sameRules } from "../game/rules.js";
import { scoredRows } from "../game/scoring.js";
import { openingWith } from "./givenCode.js";
import { keepInHistory, localSession } from "./local.js";
import { shownAs } from "./shownAs.js";

/** @import { Session } from "./types.js" */

/** The stars are the thing to beat here, so the board shows no record. */
const LADDER = { ...MODES.solo, offersHints: false, keepsRecords: false, tellsWinNews: false };

/**
 * Resumes the game under way at this stage, or starts one.
 * @param {import("../game/ladder.js").Stage} stage
 * @returns {Session & {startOver: () => void}}
 */
export function ladderSession(stage) {
  const { number, rules } = stage;
  const store = gameTry(number);

  function startOver() {
    const id = `ladder-${number}-${randomHex(8)}`;
    store.set({ opening: openingWith(id, rules, drawCode(rules, randomBelow)), log: [] });
  }

  const save = store.get();
  if (!save || !sameRules(save.opening.settings.rules, rules) || replay(save).board.ending) {
    startOver();
  }
  const session = localSession("solo", store, (match) => {
    keepInHistory(match);
    const goals = goalsOfGame(stage, { rows: scoredRows(match.board.rows), over: true });
    awardStars(number, starsFor(goals));
  });
  const shown = { mode: LADDER, slot: `ladder-${number}` };
  return { ...shownAs(session, shown, ["game:next", "shield:set"]), startOver };
}
