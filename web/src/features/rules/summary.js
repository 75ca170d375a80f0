import { MODES } from "../../game/modes.js";
import { presetOf, sameRules, VIOLET } from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules, Settings } from "../../game/types.js" */
/** @import { TextKey } from "../../text/index.js" */

/**
 * Such as "Mini4 · Normal".
 * @param {Rules} rules
 */
export function sizeName(rules) {
  if (sameRules(rules, VIOLET)) return t("setup-violet");
  const preset = presetOf(rules);
  if (!preset) return t("setup-type-custom");
  return `${t(`setup-type-${preset.type}`)} · ${t(`setup-level-${preset.level}`)}`;
}

/** @param {Rules} rules */
export function sizeText({ pegs, colors, rows }) {
  return t("setup-size", { pegs, colors, rows });
}

/** @typedef {Pick<Settings, "rules" | "pace"> & {clock?: number | null, mode?: Settings["mode"], clues?: unknown}} Terms */

/**
 * Each option in which a game can depart from the standard one: whether it does, and the words for
 * doing so and for no longer doing so.
 * @param {Terms} settings
 * @returns {[unknown, TextKey, TextKey][]}
 */
function optionsOf({ rules, clock, pace, mode, clues }) {
  const hasClueChoice = mode && MODES[mode]?.asksWhoMakes;
  return [
    [presetOf(rules)?.extraColor, "setup-extra", "summary-noExtra"],
    [!rules.repeats, "summary-noRepeats", "setup-repeats"],
    [rules.gap, "summary-gap", "summary-noGap"],
    [rules.scoring === "per_peg", "setup-scoring-per_peg", "summary-classicScoring"],
    [clock, "summary-clock", "summary-noClock"],
    [pace === "relaxed", "summary-relaxed", "create-pace-live"],
    [hasClueChoice && clues === "auto", "summary-autoClues", "summary-manualClues"],
  ];
}

/**
 * What sets a room's games apart besides their mode, such as "Mini4 · Normal · Gap · 3 min".
 * @param {Terms} settings
 * @param {Terms} [before] What these had and no longer holds is named too, such as "No clock".
 */
export function rulesText(settings, before = settings) {
  const { rules, mode, clock } = settings;
  const preset = presetOf(rules);
  const earlier = optionsOf({ ...before, mode });
  const facts = optionsOf(settings).flatMap(([holds, yes, no], index) => {
    if (yes === "setup-scoring-per_peg" && sameRules(rules, VIOLET)) return [];
    return holds ? t(yes, { count: clock ?? 0 }) : earlier[index][0] ? t(no) : [];
  });
  return [preset ? sizeName(rules) : sizeText(rules), ...facts].join(" · ");
}

/** @param {Settings["mode"]} mode */
export const modeName = (mode) => t(`mode-${mode}`);

/**
 * @param {Settings} settings
 * @param {Settings} [before]
 */
export const settingsText = (settings, before) =>
  `${modeName(settings.mode)} · ${rulesText(settings, before)}`;
