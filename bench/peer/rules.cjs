/** The rules of Pegbreak's classic game, for both peers. */

const PEGS = 4;
const COLORS = 6;
const ROWS = 12;

const makerOf = (G) => (G.game + 1) % 2;
const isRow = (pegs) =>
  Array.isArray(pegs) &&
  pegs.length === PEGS &&
  pegs.every((peg) => Number.isInteger(peg) && peg >= 1 && peg <= COLORS);

function score(code, pegs) {
  const exact = pegs.filter((peg, hole) => peg === code[hole]).length;
  const unclaimed = [...code];
  for (const peg of pegs) {
    if (unclaimed.includes(peg)) unclaimed.splice(unclaimed.indexOf(peg), 1);
  }
  return { exact, misplaced: PEGS - unclaimed.length - exact };
}

module.exports = { PEGS, ROWS, isRow, makerOf, score };
