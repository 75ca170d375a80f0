import assert from "node:assert/strict";
import { test } from "node:test";
import { parseEntry } from "../../../web/src/game/entry.js";
import { hash } from "../../../web/src/game/hash.js";
import { play, roomFor, startMatch } from "../../../web/src/game/match.js";
import {
  BULLS_AND_COWS,
  DEFAULT_RULES,
  parseRules,
  rulesKey,
  sameRules,
} from "../../../web/src/game/rules.js";
import { score } from "../../../web/src/game/scoring.js";

const EVERY = Array.from({ length: 125 }, (_, n) =>
  [...n.toString(5).padStart(3, "0")].map(Number),
);
const LIMITS = [
  { strict: true },
  { strict: true, repeats: false },
  { distinct: true, repeats: false },
  { distinct: true, strict: true, repeats: false },
];

for (const scoring of ["classic", "per_peg"]) {
  for (const limits of LIMITS) {
    const rules = { ...DEFAULT_RULES, pegs: 3, colors: 4, gap: true, scoring, ...limits };
    test(`${rulesKey(rules)} takes just the guesses that could have earned its clues`, () => {
      let draws = 0;
      const below = (limit) => hash(`${draws++}`) % limit;
      for (let game = 0; game < 10; game++) {
        let match = startMatch("id", { mode: "solo", clues: "auto", first_maker: 0, rules }, below);
        const confirm = (pegs) =>
          play(match, 0, { type: "row:confirm", game: 1, row: match.board.rows.length, pegs });
        let allowed = EVERY.filter((pegs) => !rules.distinct || new Set(pegs).size === 3);
        while (!match.board.ending) {
          assert.deepEqual(
            EVERY.filter((pegs) => typeof confirm(pegs) !== "string"),
            allowed,
          );
          assert.ok(roomFor(match, 0, []).may.includes("row:confirm"));
          const guess = allowed[below(allowed.length)];
          match = confirm(guess);
          const earned = (code) => JSON.stringify(score(scoring, code, guess));
          if (rules.strict)
            allowed = allowed.filter((pegs) => earned(pegs) === earned(match.board.code));
        }
      }
    });
  }
}

test("rules that use neither are kept and keyed as they were released", () => {
  const viewed = { ...DEFAULT_RULES, distinct: false, strict: false };
  assert.deepEqual(parseRules(viewed), DEFAULT_RULES);
  assert.ok(sameRules(viewed, DEFAULT_RULES));
  assert.equal(rulesKey({ ...viewed, repeats: false, gap: true, scoring: "per_peg" }), "4-6x12ngv");
  assert.equal(rulesKey(parseRules({ ...BULLS_AND_COWS, strict: true })), "4-9x12ngds");
});

test("an entry must have kept to its rules", () => {
  const entry = { id: "a", at: 1, kind: "alone", role: "breaker", code: "1234", ending: "solved" };
  const parsed = (rules, ...guesses) => parseEntry({ ...entry, rules, guesses });
  const strict = { ...DEFAULT_RULES, strict: true };
  assert.deepEqual(parsed(strict, "1122", "1234").rules, strict);
  assert.equal(parsed(strict, "1122", "5566", "1234"), null);
  assert.equal(parsed(BULLS_AND_COWS, "1122", "1234"), null);
});
