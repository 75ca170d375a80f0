import { presetOf, sameRules, VIOLET } from "../../game/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules } from "../../game/types.js" */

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
