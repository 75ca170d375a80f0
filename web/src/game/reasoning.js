/**
 * How a person can work out a puzzle: in steps, each of which takes a few rows and the notes so
 * far, and finds more to note. A hint is one such step, and a puzzle's difficulty is the most rows
 * that a step must take together.
 */

import { symbolsOf } from "./rules.js";

/** @import { CodeSet, CodeSets } from "./codes.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Peg } from "./types.js" */

/**
 * Something true of the code, which a note can say.
 * @typedef {object} Fact
 * @property {(typeof KINDS)[number]} kind
 * @property {Peg} peg
 * @property {number | null} hole Null if it is about the whole code.
 * @property {"out" | "sure"} note
 * @property {CodeSet} against The codes of which it is false.
 */

/**
 * @typedef {object} Step
 * @property {Fact[]} facts All of one kind.
 * @property {number[]} rows Those that it follows from. None, if the notes are enough.
 * @property {(typeof PARTS)[number]} by What it needs of their clues.
 * @property {boolean} alone It needs no note.
 */

/** Hints prefer the earlier kinds. */
const KINDS = /** @type {const} */ (["absent", "at", "present", "notAt"]);
const PARTS = /** @type {const} */ (["colors", "places", "both"]);

/** Past this many rows, a step is not narrowed down: it takes all of them. */
const MOST_ROWS_TOGETHER = 3;
/** As many as fit in a sentence. */
const MOST_FACTS = { absent: 6, at: 1, present: 3, notAt: 3 };

/**
 * @param {Puzzle} puzzle
 * @param {CodeSets} sets
 * @returns {Fact[]}
 */
export function factsOf({ rules, code }, { legal, having, holding }) {
  return symbolsOf(rules).flatMap((peg) =>
    [null, ...code.keys()].map((hole) => {
      const set = hole === null ? holding(1, peg) : having(hole, peg);
      if (hole === null ? code.includes(peg) : code[hole] === peg) {
        const against = without(legal, set);
        return { kind: hole === null ? "present" : "at", peg, hole, note: "sure", against };
      }
      return { kind: hole === null ? "absent" : "notAt", peg, hole, note: "out", against: set };
    }),
  );
}

/**
 * Whether steps of no more than this many rows lead to the code.
 * @param {Puzzle} puzzle
 * @param {CodeSets} sets
 * @param {number} together
 */
export function yieldsTo(puzzle, sets, together) {
  const fitting = puzzle.rows.map(sets.fitting);
  const groups = [...choices(together, fitting.length)].map((rows) =>
    within(sets.legal, fitting, rows),
  );
  let known = sets.legal;
  let open = factsOf(puzzle, sets);
  for (let stuck = 0, turn = 0; stuck < groups.length && open.length > 0; turn++) {
    const left = known & groups[turn % groups.length];
    const found = open.filter((fact) => holdsOf(fact, left));
    known = knowing(known, found);
    open = open.filter((fact) => !found.includes(fact));
    stuck = found.length > 0 ? 0 : stuck + 1;
  }
  return open.length === 0;
}

/**
 * The step that takes the fewest rows.
 * @param {Puzzle} puzzle
 * @param {CodeSets} sets
 * @param {(fact: Fact) => boolean} isNoted
 * @returns {Step | null} Null once the notes name the colour of every hole.
 */
export function nextStep(puzzle, sets, isNoted) {
  const all = factsOf(puzzle, sets);
  const known = knowing(sets.legal, all.filter(isNoted));
  // A fact that the notes imply is no hint, unless it names the colour of a hole.
  const open = all.filter((fact) => (fact.kind === "at" ? !isNoted(fact) : !holdsOf(fact, known)));
  const colors = puzzle.rows.map(sets.fittingColors);
  const places = puzzle.rows.map(sets.fittingPlaces);
  const parts = { colors, places, both: colors.map((set, row) => set & places[row]) };

  for (const size of [...Array(MOST_ROWS_TOGETHER + 1).keys(), puzzle.rows.length]) {
    for (const by of PARTS) {
      const steps = [...choices(size, puzzle.rows.length)].flatMap((rows) => {
        const unaided = within(sets.legal, parts[by], rows);
        const left = unaided & known;
        const found = open.filter((fact) => holdsOf(fact, left));
        return KINDS.map((kind) => {
          const facts = found.filter((fact) => fact.kind === kind).slice(0, MOST_FACTS[kind]);
          return { facts, rows, by, alone: facts.every((fact) => holdsOf(fact, unaided)) };
        });
      });
      for (const kind of KINDS) {
        const step = steps.find(({ facts }) => facts[0]?.kind === kind);
        if (step) return step;
      }
    }
  }
  return null;
}

/**
 * Each way to choose this many of the rows.
 * @param {number} size
 * @param {number} rows
 * @returns {Generator<number[]>}
 */
function* choices(size, rows) {
  if (size === 0) return yield [];
  for (let last = size - 1; last < rows; last++) {
    for (const others of choices(size - 1, last)) yield [...others, last];
  }
}

/** @type {(codes: CodeSet, others: CodeSet) => CodeSet} */
const without = (codes, others) => codes ^ (codes & others);

/** @type {(fact: Fact, codes: CodeSet) => boolean} */
const holdsOf = (fact, codes) => (fact.against & codes) === 0n;

/** @type {(codes: CodeSet, facts: Fact[]) => CodeSet} */
const knowing = (codes, facts) => facts.reduce((left, fact) => without(left, fact.against), codes);

/** @type {(codes: CodeSet, byRow: CodeSet[], rows: number[]) => CodeSet} */
const within = (codes, byRow, rows) => rows.reduce((left, row) => left & byRow[row], codes);
