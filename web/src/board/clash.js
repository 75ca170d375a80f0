import { clueCount } from "../game/scoring.js";
import { gameText } from "./describe.js";

/** @import { Clash, ScoredRow } from "../game/scoring.js" */

/**
 * Why a guess cannot be the code.
 * @param {import("../game/types.js").Rules} rules
 * @param {readonly ScoredRow[]} rows
 * @param {Clash | null} clash Null if it only breaks the rule against repeats.
 */
export function clashText(rules, rows, clash) {
  if (!clash) return gameText(rules, "clash-repeats");
  const colorsDiffer = clueCount(rows[clash.row]) !== clueCount(clash);
  const [count, would] = [rows[clash.row], clash].map((clues) =>
    colorsDiffer ? clueCount(clues) : clues.exact,
  );
  return gameText(rules, colorsDiffer ? "clash-colors" : "clash-places", {
    row: clash.row + 1,
    count,
    would,
  });
}
