/** One go at a code that came in a link. It sets no record, and leaves the saved games alone. */

import { randomHex } from "../device/random.js";
import { trialSave } from "../device/trial.js";
import { MODES } from "../game/modes.js";
import { sameRules } from "../game/rules.js";
import { localSession } from "./local.js";

/** @import { Peg, Rules } from "../game/types.js" */
/** @import { Session, View } from "./types.js" */

const TRIAL = { ...MODES.solo, keepsRecords: false, isFiled: false, passesCodeOn: false };

/**
 * @param {View} view
 * @returns {View}
 */
function asTrial(view) {
  const may = view.may.filter((command) => command !== "game:next");
  return { ...view, may, mode: TRIAL, slot: "trial" };
}

/**
 * Resumes this tab's go at this code, or starts one.
 * @param {Rules} rules
 * @param {Peg[]} code
 * @returns {Session & {startOver: () => void}}
 */
export function trialSession(rules, code) {
  function startOver() {
    const settings = /** @type {const} */ ({ mode: "solo", clues: "auto", first_maker: 0, rules });
    const id = `try-${randomHex(8)}`;
    trialSave.set({ opening: { id, settings, game: 1, scores: [0], code }, log: [] });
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
