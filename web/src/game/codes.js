/**
 * Sets of codes. A set is a bigint with one bit for each way to fill the holes, so `&` tests all
 * codes at once. The largest board has 10⁶, just under the 2²⁰ bits that every browser allows.
 */

import { symbolsOf } from "./rules.js";
import { clueCount } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Peg, Rules } from "./types.js" */

/** @typedef {bigint} CodeSet */
/** @typedef {ReturnType<typeof codeSets>} CodeSets */

/** @param {CodeSet} set */
export const sizeOfSet = (set) => set.toString(2).replace(/0+/g, "").length;

/** @param {CodeSet} set Not empty. */
export const isSingle = (set) => (set & (set - 1n)) === 0n;

/** @param {Rules} rules */
export function codeSets(rules) {
  const symbols = symbolsOf(rules);
  const holes = [...Array(rules.pegs).keys()];
  /** @param {number} hole Each hole is a digit of a code's bit number. */
  const stride = (hole) => BigInt(symbols.length ** hole);
  const every = (1n << stride(rules.pegs)) - 1n;

  const firstSymbolIn = holes.map((hole) => {
    let set = (1n << stride(hole)) - 1n;
    for (const higher of holes.slice(hole + 1)) {
      const block = set;
      for (const digit of symbols.keys()) set |= block << (BigInt(digit) * stride(higher));
    }
    return set;
  });

  /**
   * The codes with this peg in this hole.
   * @param {number} hole
   * @param {Peg} peg
   */
  const having = (hole, peg) =>
    firstSymbolIn[hole] << (BigInt(symbols.indexOf(peg)) * stride(hole));

  /**
   * At each index, the codes that are in at least that many of these sets.
   * @param {CodeSet[]} sets
   */
  function tally(sets) {
    const atLeast = [every, ...sets.map(() => 0n), 0n];
    for (const [seen, set] of sets.entries()) {
      for (let count = seen + 1; count > 0; count--) atLeast[count] |= atLeast[count - 1] & set;
    }
    return atLeast;
  }

  /**
   * @param {number} count
   * @param {CodeSet[]} sets
   */
  function inExactly(count, sets) {
    const atLeast = tally(sets);
    return atLeast[count] ^ atLeast[count + 1];
  }

  const copies = new Map(symbols.map((peg) => [peg, tally(holes.map((at) => having(at, peg)))]));

  /**
   * The codes with at least this many of a peg.
   * @param {number} count
   * @param {Peg} peg
   */
  const holding = (count, peg) => copies.get(peg)?.[count] ?? 0n;

  /** @param {ScoredRow} row The codes that give it as many pegs in the right place. */
  const fittingPlaces = ({ pegs, exact }) =>
    inExactly(
      exact,
      pegs.map((peg, hole) => having(hole, peg)),
    );

  /** @param {ScoredRow} row The codes that give it as many clues in all. */
  function fittingColors(row) {
    // In classic scoring, a row's third red earns a clue only from a code with three.
    const earning = row.pegs.map((peg, hole) => {
      const earlier = row.pegs.slice(0, hole).filter((other) => other === peg).length;
      return holding(rules.scoring === "classic" ? earlier + 1 : 1, peg);
    });
    return inExactly(clueCount(row), earning);
  }

  const repeating = rules.repeats ? [] : symbols.map((peg) => holding(2, peg));
  return {
    legal: every ^ tally(repeating)[1],
    having,
    holding,
    fittingPlaces,
    fittingColors,
    /** @param {ScoredRow} row */
    fitting: (row) => fittingPlaces(row) & fittingColors(row),
  };
}
