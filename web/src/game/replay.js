/** A save holds a game's opening and its commands, so no clue or ending in it is taken on trust. */

import { openGame, playInGame } from "./match.js";
import { checkCode, checkRules } from "./rules.js";

/** @import { Match, Opening, Save } from "./match.js" */

/**
 * @param {Save} save
 * @returns {Match}
 * @throws If the save is not one that legal play could have made.
 */
export function replay({ opening, log }) {
  if (!isLegal(opening)) throw new Error("The save's opening is not legal.");
  return log.reduce((match, { seat, command }) => {
    const next = playInGame(match, seat, command);
    if (typeof next === "string") throw new Error(`A saved command is refused: ${next}.`);
    return next;
  }, openGame(opening));
}

/** @param {Opening} opening */
function isLegal({ id, settings: { mode, clues, first_maker, rules }, game, scores, code }) {
  const dealt =
    mode === "solo"
      ? scores.length === 1 && code !== null && !checkCode(rules, code)
      : scores.length === 2 && code === null && mode === "classic";
  return (
    dealt &&
    typeof id === "string" &&
    !checkRules(rules) &&
    ["manual", "auto"].includes(clues) &&
    [0, 1].includes(first_maker) &&
    game > 0 &&
    [game, ...scores].every((count) => Number.isSafeInteger(count) && count >= 0)
  );
}
