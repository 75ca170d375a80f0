import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_MARKS, marksFor } from "../../../web/src/board/input/notes.js";

const COLORS = [1, 2, 3, 4, 5, 6, 7, 8];
const crossed = (hole, pegs) => Object.fromEntries(pegs.map((peg) => [`${hole}/${peg}`, "out"]));

test("a hole shows what is crossed out until that is too much, and then what is left", () => {
  const out = crossed(0, [1, 2, 3, 4]);
  assert.deepEqual(marksFor(crossed(0, [2]), 0, COLORS), [[2, "out"]]);
  assert.deepEqual(marksFor({ ...out, "0/6": "out" }, 0, COLORS), [[5], [7], [8]]);
  assert.deepEqual(marksFor({ ...out, "0/6": "out", "code/7": "out" }, 0, COLORS), [[5], [8]]);
  assert.deepEqual(marksFor({ ...out, "0/6": "sure" }, 0, COLORS), [[6, "sure"]]);
  for (let count = 1; count < COLORS.length; count++) {
    assert.ok(marksFor(crossed(0, COLORS.slice(0, count)), 0, COLORS).length <= MOST_MARKS);
  }
});

test("a hole with every colour crossed out does not look untouched", () => {
  assert.equal(marksFor(crossed(0, COLORS), 0, COLORS).length, COLORS.length);
});
