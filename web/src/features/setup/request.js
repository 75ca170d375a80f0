/** From the form's set-up to what the server is asked for. */

import { preferences } from "../../device/preferences.js";
import { checkCode, checkRules } from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Setup } from "../../device/setups.js" */

/**
 * Leaves out what the form holds on to, but does not show.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function settled({ title, settings, codes }) {
  const chosen = settings.host_plays ? [] : codes;
  return {
    title: title.trim(),
    settings,
    codes: Array.from({ length: settings.rounds }, (_, index) => chosen[index] ?? null),
  };
}

/** @param {Setup} setup Why it cannot be played, or "". */
export function flawOf(setup) {
  const { rules } = setup.settings;
  const impossible = checkRules(rules);
  if (impossible) return t(`error-${impossible}`);
  const round = settled(setup).codes.findIndex((code) => code && checkCode(rules, code)) + 1;
  return round ? t("prepare-misfit", { round }) : "";
}

/** @param {Setup} setup */
export const requestFor = (setup) => ({
  ...settled(setup),
  name: setup.settings.host_plays ? preferences.get().name : undefined,
});
