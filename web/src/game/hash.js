/**
 * Multiplies and folds in each character, so that near-equal texts give unrelated numbers.
 * Numbered puzzles and the ids of games come from it, so it must never change.
 * @param {string} text
 */
export function hash(text) {
  let state = 0;
  for (const character of text) {
    state = Math.imul(state ^ character.charCodeAt(0), 0x9e3779b1);
    state ^= state >>> 15;
  }
  return state >>> 0;
}
