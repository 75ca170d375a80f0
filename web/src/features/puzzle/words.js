/** A hint in words. */

import { gameText, pegName } from "../../board/describe.js";
import { clueCount } from "../../game/scoring.js";
import { locale, t } from "../../text/index.js";
import { paragraphText } from "../../text/paragraph.js";

/** @import { Fact, Step } from "../../game/reasoning.js" */
/** @import { ScoredRow } from "../../game/scoring.js" */
/** @import { Rules } from "../../game/types.js" */

/** The reason of a step with more rows is not short, so it only names them. */
const MOST_ROWS_QUOTED = 2;

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
const listOf = (items, type = "conjunction") =>
  new Intl.ListFormat(locale(), { type }).format(items);

/**
 * What a hint's sentence is given.
 * @param {Rules} rules
 * @param {Fact[]} facts All of one kind.
 */
export function factParams(rules, facts) {
  const { kind } = facts[0];
  const items = facts.map(({ peg, hole }) =>
    hole === null
      ? pegName(peg, rules)
      : t("hint-inHole", { peg: pegName(peg, rules), hole: hole + 1 }),
  );
  const denies = kind === "absent" || kind === "notAt";
  return { kind, list: listOf(items, denies ? "disjunction" : "conjunction") };
}

/**
 * @param {Rules} rules
 * @param {ScoredRow[]} rows
 * @param {Step} step
 */
export function stepText(rules, rows, { facts, rows: used, by, alone }) {
  const fact = factParams(rules, facts);
  if (used.length === 0) return t("hint-withNotes", fact);
  const quotes = used.map((index) => {
    const { exact, misplaced } = rows[index];
    const count = by === "colors" ? clueCount(rows[index]) : exact;
    return gameText(rules, `hint-row-${by}`, { row: index + 1, count, misplaced });
  });
  const numbers = listOf(used.map((index) => String(index + 1)));
  const reasons = used.length > MOST_ROWS_QUOTED ? [t("hint-rows", { numbers })] : quotes;
  return paragraphText([...reasons, t(alone ? "hint-so" : "hint-withNotes", fact)]);
}
