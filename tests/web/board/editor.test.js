import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEdit, completed, EMPTY_HAND } from "../../../web/src/board/editor.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";

const _ = null;
const color = (peg) => ({ type: "tap_color", peg });
const hole = (index) => ({ type: "tap_hole", hole: index });
const key = (peg) => ({ type: "type", peg });
const erase = { type: "erase" };
const lift = (index) => ({ type: "lift", hole: index });
const after = (pegs, edits) =>
  edits.reduce(applyEdit, { pegs: Object.freeze(pegs), cursor: 0, hand: EMPTY_HAND });

const CASES = [
  ["a colour stays selected", [_, _, _], [color(2), hole(0), hole(2)], [2, _, 2]],
  ["a second tap puts it down", [_, _, _], [color(2), color(2), hole(0)], [_, _, _]],
  ["a colour replaces a peg", [1, _, _], [color(2), hole(0)], [2, _, _]],
  ["it outlasts a confirmed row", [_, _, _], [color(2), { type: "rewind" }, hole(1)], [_, 2, _]],
  ["a hole, then colours, fills on", [_, _, _], [hole(1), color(4), color(4), color(5)], [5, 4, 4]],
  ["filling on skips pegs", [_, 1, _], [hole(0), color(4), color(5), color(6)], [4, 1, 5]],
  ["a peg moves to an empty hole", [1, 2, _], [hole(0), lift(0), hole(2)], [_, 2, 1]],
  ["a peg moved onto another swaps", [1, 2, _], [hole(0), lift(0), hole(1)], [2, 1, _]],
  ["a peg moved to its own hole stays", [1, 2, _], [lift(0), hole(0)], [1, 2, _]],
  ["a dismissed move moves nothing", [1, _, _], [lift(0), { type: "dismiss" }, hole(1)], [1, _, _]],
  ["keys place and advance", [_, _, _], [key(3), key(0)], [3, 0, _]],
  ["erasing takes the last peg typed", [_, _, _], [key(1), key(2), erase], [1, _, _]],
  [
    "erasing works back from a full row",
    [_, _, _],
    [key(1), key(2), key(3), erase, erase],
    [1, _, _],
  ],
  ["the cursor stops at the edge", [_, _, _], [{ type: "step", by: -1 }, erase, key(1)], [1, _, _]],
];

for (const [name, before, edits, expected] of CASES) {
  test(name, () => assert.deepEqual(after(before, edits).pegs, expected));
}

test("a tap on a peg opens its menu, and another closes it", () => {
  assert.deepEqual(after([_, 1, _], [hole(1)]).hand, { kind: "menu", hole: 1 });
  assert.deepEqual(after([_, 1, _], [hole(1), hole(1)]).hand, EMPTY_HAND);
});

test("empty holes can be confirmed only when the gap is in play", () => {
  assert.equal(completed(DEFAULT_RULES, [1, _, 2, _]), null);
  assert.deepEqual(completed({ ...DEFAULT_RULES, gap: true }, [1, _, 2, _]), [1, 0, 2, 0]);
});
