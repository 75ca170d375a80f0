import { gameText } from "../../board/describe.js";
import { MODES } from "../../game/modes.js";
import {
  BULLS_AND_COWS,
  DEFAULT_RULES,
  isDigits,
  presetOf,
  sameRules,
  VIOLET,
} from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules, Settings } from "../../game/types.js" */
/** @import { TextKey } from "../../text/index.js" */

/**
 * Such as "Mini4 · Normal".
 * @param {Rules} rules
 */
export function sizeName(rules) {
  if (isDigits(rules)) return t("setup-bulls");
  if (sameRules(rules, VIOLET)) return t("setup-violet");
  const preset = presetOf(rules);
  if (!preset) return t("setup-type-custom");
  return `${t(`setup-type-${preset.type}`)} · ${t(`setup-level-${preset.level}`)}`;
}

/** @param {Rules} rules */
export function sizeText(rules) {
  const { pegs, colors, rows } = rules;
  return gameText(rules, "setup-size", { pegs, colors, rows });
}

/** @param {Rules} rules Whichever of the two tell which game it is. */
function nameAndSize(rules) {
  if (!isDigits(rules)) return [presetOf(rules) ? sizeName(rules) : sizeText(rules)];
  const usual = sameRules({ ...rules, strict: false }, BULLS_AND_COWS);
  return usual ? [sizeName(rules)] : [sizeName(rules), sizeText(rules)];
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
    [!isDigits(rules) && presetOf(rules)?.extraColor, "setup-extra", "summary-noExtra"],
    [!repeats, "summary-noRepeats", "setup-repeats"],
    [distinct, "summary-distinct", "setup-guessRepeats"],
    [gap, "summary-gap", "summary-noGap"],
    [rules.strict, "setup-strict", "summary-notStrict"],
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
  // Bulls and Cows replaces all options of colours, which goes without saying.
  const was = isDigits(rules) ? { ...rules, strict: before.rules.strict } : before.rules;
  const earlier = optionsOf({ ...before, rules: was, mode });
  const facts = optionsOf(settings).flatMap(([holds, yes, no], index) => {
    if (yes === "setup-scoring-per_peg" && sameRules(rules, VIOLET)) return [];
    return holds ? t(yes, { count: clock ?? 0 }) : earlier[index][0] ? t(no) : [];
  });
  return [...nameAndSize(rules), ...facts].join(" · ");
}

/** @param {Settings["mode"]} mode */
export const modeName = (mode) => t(`mode-${mode}`);

/**
 * @param {Settings} settings
 * @param {Settings} [before]
 */
export const settingsText = (settings, before) =>
  `${modeName(settings.mode)} · ${rulesText(settings, before)}`;
