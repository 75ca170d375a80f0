import { presetOf, sameRules, VIOLET } from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules, Settings } from "../../game/types.js" */

/**
 * Such as "Mini4 · Normal".
 * @param {Rules} rules
 */
export function sizeName(rules) {
  if (sameRules(rules, VIOLET)) return t("setup.violet");
  const preset = presetOf(rules);
  if (!preset) return t("setup.type.custom");
  return `${t(`setup.type.${preset.type}`)} · ${t(`setup.level.${preset.level}`)}`;
}

/** @param {Rules} rules */
export function sizeText({ pegs, colors, rows }) {
  return t("setup.size", { pegs, colors, rows });
}

/**
 * What sets a room's games apart besides their mode, such as "Mini4 · Normal · Gap · 3 min".
 * @param {Pick<Settings, "rules" | "clock" | "pace">} settings
 */
export function rulesText({ rules, clock, pace }) {
  const preset = presetOf(rules);
  const facts = [
    preset ? sizeName(rules) : sizeText(rules),
    preset?.extraColor && t("setup.extra"),
    !rules.repeats && t("summary.noRepeats"),
    rules.gap && t("summary.gap"),
    rules.scoring === "per_peg" && !sameRules(rules, VIOLET) && t("setup.scoring.per_peg"),
    clock && t("summary.clock", { count: clock }),
    pace === "relaxed" && t("summary.relaxed"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Settings["mode"]} mode */
export const modeName = (mode) => t(`mode.${mode}`);

/** @param {Settings} settings */
export const settingsText = (settings) => `${modeName(settings.mode)} · ${rulesText(settings)}`;
