/** How pegs and clues are drawn and named. Like the language, it is one choice for the whole page. */

import { GAP, isDigits } from "../game/rules.js";

/**
 * @typedef {object} PegLook
 * @property {"colors" | "shapes" | "numbers" | "letters"} pegStyle
 * @property {boolean} labels Numbers on coloured pegs.
 * @property {boolean} sortedClues
 */

/** @type {PegLook} */
let look = { pegStyle: "colors", labels: true, sortedClues: false };

export const pegLook = () => look;

/**
 * Bulls and Cows has digits whatever is chosen, and only there is 0 not the gap.
 * @param {import("../game/types.js").Peg} peg
 * @param {import("../game/types.js").Rules} [rules]
 */
export function styleOf(peg, rules) {
  if (rules && isDigits(rules)) return "numbers";
  return peg === GAP ? "gap" : look.pegStyle;
}

/** @param {PegLook} chosen It shows once the page is drawn again. */
export function setPegLook(chosen) {
  look = chosen;
}
