import assert from "node:assert/strict";
import { test } from "node:test";
import { shuffledClues, sortedClues } from "../../../web/src/game/scoring.js";

const CLUES = { exact: 1, misplaced: 2 };

test("sorted clues put the best first", () => {
  assert.deepEqual(sortedClues(CLUES, 4), ["exact", "misplaced", "misplaced", "neither"]);
});

test("a row's clues keep their order from one load to the next", () => {
  assert.deepEqual(shuffledClues(CLUES, 6, "K7QM2X/1", 3), shuffledClues(CLUES, 6, "K7QM2X/1", 3));
});

test("shuffling keeps the counts, and makes every order about as likely", () => {
  const seen = new Map();
  for (let game = 0; game < 500; game++) {
    for (let row = 0; row < 12; row++) {
      const kinds = shuffledClues(CLUES, 4, `K7QM2X/${game}`, row);
      assert.deepEqual(kinds.toSorted(), sortedClues(CLUES, 4));
      seen.set(String(kinds), (seen.get(String(kinds)) ?? 0) + 1);
    }
  }
  assert.equal(seen.size, 12);
  for (const [order, count] of seen) assert.ok(Math.abs(count - 500) < 80, `${order}: ${count}`);
});
