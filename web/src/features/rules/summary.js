/** Rules and settings in words. */

import { gameText } from "../../board/describe.js";
import { MODES } from "../../game/modes.js";
import { DEFAULT_RULES, familyOf, isDigits, levelOf } from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules, Settings } from "../../game/types.js" */
/** @import { TextKey } from "../../text/index.js" */

/** @param {unknown[]} facts */
const line = (facts) => facts.filter(Boolean).join(" · ");

/**
 * Such as "Mini4" or "Mini4 · Hard". It tells a newcomer little, so it goes with a board or with numbers.
 * @param {Rules} rules
 */
export function sizeName(rules) {
  const level = isDigits(rules) ? "normal" : levelOf(rules);
  if (!level) return t("setup-custom");
  return line([t(`preset-${familyOf(rules)}`), level !== "normal" && t(`setup-level-${level}`)]);
}

/** @param {Rules} rules */
export function sizeText(rules) {
  const { pegs, colors, rows } = rules;
  return gameText(rules, "setup-size", { pegs, colors, rows });
}

/**
 * Such as "4 pegs, 6 colours", with the rows only if they are unusual.
 * @param {Rules} rules
 */
export function numbersText(rules, usualRows = DEFAULT_RULES.rows) {
  const { pegs, colors, rows } = rules;
  return rows === usualRows ? gameText(rules, "setup-numbers", { pegs, colors }) : sizeText(rules);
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
  // The name of Bulls and Cows says all that these would.
  const { repeats, distinct, gap } = isDigits(rules) ? DEFAULT_RULES : rules;
  return [
    [!repeats, distinct ? "summary-distinct" : "summary-noRepeats", "setup-repeats"],
    [gap, "setup-gap", "summary-noGap"],
    [rules.strict, "setup-strict", "summary-notStrict"],
    [clock, "summary-clock", "summary-noClock"],
    [pace === "relaxed", "create-pace-relaxed", "create-pace-live"],
    [hasClueChoice && clues === "auto", "summary-autoClues", "summary-manualClues"],
  ];
}

/**
 * What a preset and its numbers leave unsaid, such as "Empty gap · 3 min".
 * @param {Terms} settings
 * @param {Terms} [before] What these had and no longer holds is named too, such as "No clock".
 */
export function optionsText(settings, before = settings) {
  const { rules, mode, clock } = settings;
  // Bulls and Cows replaces all options of colours, which goes without saying.
  const was = isDigits(rules) ? { ...rules, strict: before.rules.strict } : before.rules;
  const earlier = optionsOf({ ...before, rules: was, mode });
  return line(
    optionsOf(settings).map(([holds, yes, no], index) =>
      holds ? t(yes, { count: clock ?? 0 }) : earlier[index][0] && t(no),
    ),
  );
}

/**
 * What sets a game apart besides its mode, such as "4 pegs, 6 colours · Empty gap · 3 min".
 * @param {Terms} settings
 * @param {Terms} [before]
 */
export function rulesText(settings, before = settings) {
  const family = familyOf(settings.rules);
  const name =
    family === "violet" || family === "bulls"
      ? t(`preset-${family}`)
      : familyOf(before.rules) === "violet" && t("summary-classicScoring");
  return line([name, numbersText(settings.rules), optionsText(settings, before)]);
}

/** @param {Settings["mode"]} mode */
export const modeName = (mode) => t(`mode-${mode}`);

/**
 * @param {Settings} settings
 * @param {Settings} [before]
 */
export const settingsText = (settings, before) =>
  line([modeName(settings.mode), rulesText(settings, before)]);
