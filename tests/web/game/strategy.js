/** Searches for a way to find every code in time, guessing only codes that still fit the clues. */

import { checkCode, symbolsOf } from "../../../web/src/game/rules.js";

/** How many guesses are rated in one position, on how many codes, and how many of them are followed up. */
const QUICK = { guesses: 40, against: 400, tried: 6 };
const THOROUGH = { guesses: 300, against: 1500, tried: 14 };

function ones(bits) {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function allCodes(rules) {
  const symbols = symbolsOf(rules);
  let codes = [[]];
  for (let hole = 0; hole < rules.pegs; hole++) {
    codes = codes.flatMap((code) => symbols.map((peg) => [...code, peg]));
  }
  return rules.repeats ? codes : codes.filter((code) => !checkCode(rules, code));
}

/** A code as bits: four for each hole, and six for each symbol, of which one is set for each copy. */
function packed(pegs, scoring) {
  const [copies, earns] = [
    [0, 0],
    [0, 0],
  ];
  let holes = 0;
  for (const peg of pegs) {
    const [half, shift] = [peg & 1, (peg >> 1) * 6];
    holes = (holes << 4) | peg;
    copies[half] |= (((copies[half] >> shift) & 63) * 2 + 1) << shift;
    earns[half] |= scoring === "classic" ? copies[half] : 63 << shift;
  }
  return { pegs, holes, even: copies[0], odd: copies[1], earnsEven: earns[0], earnsOdd: earns[1] };
}

/** A number below 49 that is the same for the same clues. */
function clueOf(guess, code) {
  const unlike = guess.holes ^ code.holes;
  const missed = ones((unlike | (unlike >> 1) | (unlike >> 2) | (unlike >> 3)) & 0x111111);
  return missed * 7 + ones(guess.even & code.earnsEven) + ones(guess.odd & code.earnsOdd);
}

/** At most this many, from all over the list. */
const spread = (list, most) =>
  list.length <= most
    ? list
    : Array.from(
        { length: most },
        (_, at) => list[Math.floor(((at * 0.618034) % 1) * list.length)],
      );

const sizes = new Int32Array(49);

/** The pairs of codes that a guess fails to tell apart. */
function pairsLeft(guess, codes) {
  sizes.fill(0);
  let pairs = 0;
  for (const code of codes) pairs += sizes[clueOf(guess, code)]++;
  return pairs;
}

function search(codes, rows, effort) {
  if (codes.length === 1) return { guess: codes[0].pegs, next: [] };
  if (rows === 1) return null;
  const sample = spread(codes, effort.against);
  const rated = spread(codes, effort.guesses).map((guess) => ({
    guess,
    pairs: pairsLeft(guess, sample),
  }));
  for (const { guess } of rated.sort((a, b) => a.pairs - b.pairs).slice(0, effort.tried)) {
    const parts = Array.from(sizes, () => []);
    for (const code of codes) if (code !== guess) parts[clueOf(guess, code)].push(code);
    const hardestFirst = parts
      .filter((part) => part.length > 0)
      .sort((a, b) => b.length - a.length);
    const next = [];
    const works = hardestFirst.every((part) => next[next.push(search(part, rows - 1, effort)) - 1]);
    if (works) return { guess: guess.pegs, next };
  }
  return null;
}

/** A tree of `{guess, next}`, or null if none was found. The caller checks it by the real rules. */
export function findStrategy(rules, rows) {
  const codes = allCodes(rules).map((code) => packed(code, rules.scoring));
  return search(codes, rows, QUICK) ?? search(codes, rows, THOROUGH);
}
