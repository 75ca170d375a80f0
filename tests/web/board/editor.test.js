import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEdit, completed } from "../../../web/src/board/input/editor.js";
import { EMPTY_HAND } from "../../../web/src/board/input/taps.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";

const _ = null;
const color = (peg) => ({ type: "tap_color", peg });
const hole = (index) => ({ type: "tap_hole", hole: index });
const key = (peg) => ({ type: "type", peg });
const erase = { type: "erase" };
const lift = (index) => ({ type: "lift", hole: index });
const pin = (index, peg) => ({ type: "pin", hole: index, peg });
const back = { type: "take_back" };
const pencil = { type: "pencil" };
const after = (pegs, edits, sticky = false) =>
  edits.reduce(applyEdit, {
    pegs: Object.freeze(pegs),
    pins: pegs.map(() => _),
    notes: {},
    cursor: 0,
    order: [],
    hand: EMPTY_HAND,
    sticky,
  });

const ONE_TAP = [
  ["colours fill the empty holes", [_, 1, _], [color(2), color(2)], [2, 1, 2]],
  ["a peg moves to the empty hole tapped next", [_, _, _], [color(2), hole(2)], [_, _, 2]],
  ["it moves only once", [_, _, _], [color(2), hole(2), hole(1)], [_, _, 2]],
  ["a full row holds the colour for a hole", [1, 1, 1], [color(2), hole(1), hole(2)], [1, 2, 1]],
  ["a hole comes first, then the first empty", [_, _, _], [hole(1), color(4), color(5)], [5, 4, _]],
  ["an aimed peg stays", [_, _, _], [hole(0), color(4), hole(2), color(5)], [4, _, 5]],
  ["two taps change a peg", [1, 1, _], [color(2), hole(0), color(3)], [3, 1, 2]],
  ["keys go on from a tap", [_, _, _], [color(2), key(3)], [2, 3, _]],
  ["the latest peg is taken back", [_, _, 1], [color(2), back], [_, _, 1]],
  ["a moved peg is the latest", [_, _, _], [color(1), color(2), hole(2), back], [1, _, _]],
  ["then the one furthest along", [1, _, 3], [back], [1, _, _]],
  ["a pinned peg is not taken back", [1, _, _], [pin(2, 4), back, back], [_, _, 4]],
  ["a copy replaces the row", [1, _, _], [{ type: "fill", pegs: [4, 5, 6] }, back], [4, 5, _]],
  ["the pencil places nothing", [_, _, _], [pencil, color(1), key(2), pencil, key(3)], [3, _, _]],
];

for (const [name, before, edits, expected] of ONE_TAP) {
  test(name, () => assert.deepEqual(after(before, edits).pegs, expected));
}

test("a note goes from crossed out to certain to none, and a hole has one certain colour", () => {
  const notes = (...edits) => after([_, _, _], [pencil, ...edits]).notes;
  assert.deepEqual(notes(color(1), key(2), key(2)), { "code/1": "out", "code/2": "sure" });
  assert.deepEqual(notes(color(1), color(1), color(1)), {});
  assert.deepEqual(notes(key(1), key(1), key(2), key(2)), { "code/1": "sure", "code/2": "sure" });
  assert.deepEqual(notes(hole(1), key(1), key(1), key(2), key(2), key(3)), {
    "1/2": "sure",
    "1/3": "out",
  });
});

const STICKY = [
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

for (const [name, before, edits, expected] of STICKY) {
  test(name, () => assert.deepEqual(after(before, edits, true).pegs, expected));
}

test("empty holes can be confirmed only when the gap is in play", () => {
  assert.equal(completed(DEFAULT_RULES, [1, _, 2, _]), null);
  assert.deepEqual(completed({ ...DEFAULT_RULES, gap: true }, [1, _, 2, _]), [1, 0, 2, 0]);
});

test("a pin is toggled, and spares a peg that was put over it", () => {
  const pinned = after([_, _, _], [pin(1, 4)]);
  assert.deepEqual(
    [pinned.pegs, pinned.pins],
    [
      [_, 4, _],
      [_, 4, _],
    ],
  );
  const unpinned = after([_, _, _], [pin(1, 4), { type: "place", hole: 1, peg: 2 }, pin(1, 4)]);
  assert.deepEqual(
    [unpinned.pegs, unpinned.pins],
    [
      [_, 2, _],
      [_, _, _],
    ],
  );
});

test("the pin key takes the peg just typed, the gap included", () => {
  assert.deepEqual(after([_, _, _], [key(0), { type: "pin_cursor" }]).pins, [0, _, _]);
  assert.deepEqual(after([_, _, _], [{ type: "pin_cursor" }]).pins, [_, _, _]);
});

const TYPES = `tap_color tap_hole type place swap pin pin_cursor erase remove lift point step
  dismiss empty_hand rewind take_back unpin_all pencil`.split(/\s+/);

/** Each state that seeded random edits pass through, with the edit that comes next. */
function* randomSteps() {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (const size of [3, 4, 5, 6]) {
    let editor = after(Array(size).fill(_), [], size % 2 === 0);
    for (let step = 0; step < 2000; step++) {
      const [hole, from, peg, by] = [below(size), below(size), below(4), below(3) - 1];
      const edit = { type: TYPES[below(TYPES.length)], hole, from, peg, by };
      for (const part of [editor, editor.pegs, editor.pins]) Object.freeze(part);
      yield [editor, edit];
      editor = applyEdit(editor, edit);
    }
  }
}

test("any edit leaves a whole row, and only pinning adds a pin", () => {
  for (const [editor, edit] of randomSteps()) {
    const { pegs, pins, cursor, hand } = applyEdit(editor, edit);
    assert.deepEqual([pegs.length, pins.length], [editor.pegs.length, editor.pegs.length]);
    assert.ok([...pegs, ...pins].every((peg) => peg === _ || Number.isInteger(peg)));
    assert.ok(cursor in pegs);
    if (hand.kind === "chosen") assert.notEqual(pegs[hand.hole], _);
    if (!edit.type.startsWith("pin"))
      assert.ok(pins.every((peg, at) => [_, editor.pins[at]].includes(peg)));
  }
});

test("a swap undoes itself, and so does a new pin", () => {
  for (const [editor, { hole, from, peg }] of randomSteps()) {
    const twice = (edit) => [edit, edit].reduce(applyEdit, editor);
    assert.deepEqual(twice({ type: "swap", from, hole }).pegs, editor.pegs);
    if (editor.pins[hole] === _) assert.deepEqual(twice(pin(hole, peg)).pins, editor.pins);
  }
});

test("taps can do whatever a drag within the row does", () => {
  for (const [editor, { hole: to, from }] of randomSteps()) {
    const tapped = [lift(from), hole(to)].reduce(applyEdit, editor);
    assert.deepEqual(tapped.pegs, applyEdit(editor, { type: "swap", from, hole: to }).pegs);
  }
});
