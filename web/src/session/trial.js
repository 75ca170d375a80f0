/** One go at a code that came in a link. It sets no record, and leaves the saved games alone. */

import { randomHex } from "../device/random.js";
import { trialSave } from "../device/trial.js";
import { sameRules } from "../game/rules.js";
import { GIVEN_CODE, openingWith } from "./givenCode.js";
import { localSession } from "./local.js";
import { shownAs } from "./shownAs.js";

/** @import { Peg, Rules } from "../game/types.js" */
/** @import { Session } from "./types.js" */

/**
 * Resumes this tab's go at this code, or starts one.
 * @param {Rules} rules
 * @param {Peg[]} code
 * @returns {Session & {startOver: () => void}}
 */
export function trialSession(rules, code) {
  function startOver() {
    trialSave.set({ opening: openingWith(`try-${randomHex(8)}`, rules, code), log: [] });
  }

  const begun = trialSave.get()?.opening;
  if (!begun || !sameRules(begun.settings.rules, rules) || `${begun.code}` !== `${code}`) {
    startOver();
  }
  const session = localSession("solo", trialSave, () => {});
  return { ...shownAs(session, { mode: GIVEN_CODE, slot: "trial" }, ["game:next"]), startOver };
}
