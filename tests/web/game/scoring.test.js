import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreRow, shuffledClues, sortedClues } from "../../../web/src/game/scoring.js";

const CLUES = { exact: 1, misplaced: 2 };
const CLASSIC = { pegs: 4, scoring: "classic" };

test("sorted clues put the best first, and only Violet has a piece for a miss", () => {
  const earned = ["exact", "misplaced", "misplaced"];
  assert.deepEqual(sortedClues(CLASSIC, CLUES), earned);
  assert.deepEqual(sortedClues({ pegs: 4, scoring: "per_peg" }, CLUES), [...earned, "neither"]);
});

test("a guess has one picture, whichever of its pegs earned the clues", () => {
  const [one, other] = [
    [1, 6, 3, 2],
    [3, 2, 1, 6],
  ].map((code) => shuffledClues(CLASSIC, scoreRow(CLASSIC, code, [1, 2, 6, 4])));
  assert.deepEqual(one.toSorted(), sortedClues(CLASSIC, CLUES));
  assert.deepEqual(one, other);
});

test("shuffling keeps the counts, and makes every order about as likely", () => {
  const rules = { pegs: 4, scoring: "per_peg" };
  const seen = new Map();
  for (let guess = 0; guess < 6000; guess++) {
    const pegs = [...String(guess).padStart(4, "0")].map(Number);
    const kinds = shuffledClues(rules, { ...CLUES, pegs });
    assert.deepEqual(kinds.toSorted(), sortedClues(rules, CLUES));
    seen.set(String(kinds), (seen.get(String(kinds)) ?? 0) + 1);
  }
  assert.equal(seen.size, 12);
  for (const [order, count] of seen) assert.ok(Math.abs(count - 500) < 80, `${order}: ${count}`);
});
