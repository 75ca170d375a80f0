/** One go at a code that came in a link. It sets no record, and leaves the saved games alone. */

import { randomHex } from "../device/random.js";
import { trialSave } from "../device/trial.js";
import { sameRules } from "../game/rules.js";
import { GIVEN_CODE, openingWith } from "./givenCode.js";
import { localSession } from "./local.js";

/** @import { Peg, Rules } from "../game/types.js" */
/** @import { Session, View } from "./types.js" */

/**
 * @param {View} view
 * @returns {View}
 */
function asTrial(view) {
  const may = view.may.filter((command) => command !== "game:next");
  return { ...view, may, mode: GIVEN_CODE, slot: "trial" };
}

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
  const { subscribe, send, foresee, close } = localSession("solo", trialSave);
  return {
    subscribe: (listener) =>
      subscribe(({ view, ...rest }, events) =>
        listener({ ...rest, view: view && asTrial(view) }, events),
      ),
    send,
    foresee,
    close,
    startOver,
  };
}
