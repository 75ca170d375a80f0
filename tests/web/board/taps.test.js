import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEdit } from "../../../web/src/board/input/editor.js";
import { EMPTY_HAND } from "../../../web/src/board/input/taps.js";

const BUTTONS = { N: { type: "pencil" }, M: { type: "lift", hole: 1 } };
const holesOf = (row) => [...row].map((peg) => (peg === "_" ? null : Number(peg)));
const rowOf = (holes) => holes.map((peg) => peg ?? "_").join("");

/** Digits tap colours, and the letters from "a" tap holes. M moves the peg in b, and N is Notes. */
function play(row, taps, { pins = row.replace(/./g, "_"), sticky = false } = {}) {
  const edits = [...taps].map((tap) => {
    if (/\d/.test(tap)) return { type: "tap_color", peg: Number(tap) };
    return BUTTONS[tap] ?? { type: "tap_hole", hole: "abcdef".indexOf(tap) };
  });
  const placed = { pegs: holesOf(row), pins: holesOf(pins), notes: {} };
  return edits.reduce(applyEdit, { ...placed, cursor: 0, order: [], hand: EMPTY_HAND, sticky });
}

/** The row, and then the hand with its colour or hole. */
function shown({ pegs, hand, cursor }) {
  const what = hand.kind === "aim" ? "abcdef"[cursor] : ("abcdef"[hand.hole] ?? hand.peg);
  return [rowOf(pegs), hand.kind === "empty" ? "" : hand.kind, what].join(" ").trim();
}

// Each line starts from a row whose first peg is pinned, and reaches a hand by its taps.
const TARGETS = {
  "a colour": "6",
  "an empty hole": "e",
  "a pinned peg": "a",
  "peg b": "b",
  "peg c": "c",
};
// biome-ignore format: a table
const TABLE = [
  ["123__", "",    "1236_ landed d", "123__ aim e",    "123__ aim a",    "123__ chosen b", "123__ chosen c"],
  ["1_3__", "2",   "1236_ landed d", "1_3_2",          "123__ aim a",    "123__ chosen b", "123__ chosen c"],
  ["123__", "d",   "1236_",          "123__ aim e",    "123__ aim a",    "123__ chosen b", "123__ chosen c"],
  ["123__", "b",   "163__",          "123__ aim e",    "123__ aim a",    "123__",          "123__ chosen c"],
  ["1_3__", "2b",  "163__ landed b", "123__ aim e",    "123__ aim a",    "123__",          "123__ chosen c"],
  ["1_3__", "2b4", "1436_ landed d", "123_4",          "143__ aim a",    "143__ chosen b", "143__ chosen c"],
  ["123__", "bM",  "163__",          "1_3_2",          "213__",          "123__",          "132__"],
  ["12345", "7",   "12345 color 6",  "12347",          "72345",          "17345",          "12745"],
  ["123__", "N",   "123__ pencil",   "123__ pencil e", "123__ pencil a", "123__ pencil b", "123__ pencil c"],
  ["123__", "Nb",  "123__ pencil b", "123__ pencil e", "123__ pencil a", "123__ pencil",   "123__ pencil c"],
];
// biome-ignore format: a table
const STICKY_TABLE = [
  ["123__", "",    "123__ color 6",  "123__ aim e",    "123__ aim a",    "123__ chosen b", "123__ chosen c"],
  ["123__", "7",   "123__ color 6",  "123_7 color 7",  "723__ color 7",  "173__ color 7",  "127__ color 7"],
  ["123__", "6",   "123__",          "123_6 color 6",  "623__ color 6",  "163__ color 6",  "126__ color 6"],
  ["123__", "d",   "1236_ aim e",    "123__ aim e",    "123__ aim a",    "123__ chosen b", "123__ chosen c"],
  ["123__", "b",   "163__",          "123__ aim e",    "123__ aim a",    "123__",          "123__ chosen c"],
  ["123__", "bM",  "163__",          "1_3_2",          "213__",          "123__",          "132__"],
];

for (const sticky of [false, true]) {
  for (const [row, taps, ...results] of sticky ? STICKY_TABLE : TABLE) {
    const after = (tap) => play(row, taps + tap, { pins: "1____", sticky });
    test(`each tap on ${shown(after(""))}, after "${taps}"${sticky ? ", sticky" : ""}`, () => {
      for (const [index, [target, tap]] of Object.entries(TARGETS).entries()) {
        assert.equal(shown(after(tap)), results[index], target);
      }
    });
  }
}

test("a tap on a pinned peg unpins it, unless the hand has something to do there", () => {
  const pinsAfter = (row, taps) => rowOf(play(row, `${taps}a`, { pins: "1__" }).pins);
  for (const taps of ["", "3", "c", "b"]) assert.equal(pinsAfter("12_", taps), "___", taps);
  for (const taps of ["4", "bM", "N"]) assert.equal(pinsAfter("123", taps), "1__", taps);
});

test("a peg and then a colour changes that peg, whenever it was placed", () => {
  for (const size of [3, 4, 5, 6]) {
    for (let placed = 1; placed <= size; placed++) {
      for (let hole = 0; hole < placed; hole++) {
        const colors = "123456".slice(0, placed);
        const taps = `${colors}${"abcdef"[hole]}7`;
        const wanted = holesOf(colors.padEnd(size, "_"));
        assert.deepEqual(play("_".repeat(size), taps).pegs, wanted.with(hole, 7), taps);
        const twice = `${taps}${"abcdef"[hole]}8`;
        assert.deepEqual(play("_".repeat(size), twice).pegs, wanted.with(hole, 8), twice);
      }
    }
  }
});

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test("a colour and then its hole fills a row in any order, and so does a hole and then its colour", () => {
  for (const row of ["123", "1234", "1122", "5555", "10305"]) {
    for (const order of ordersOf([...holesOf(row).keys()])) {
      const pairs = order.map((hole) => [row[hole], "abcdef"[hole]]);
      for (const taps of [pairs.flat(), pairs.flatMap((pair) => pair.toReversed())]) {
        assert.equal(rowOf(play("_".repeat(row.length), taps).pegs), row, taps.join(""));
      }
    }
  }
});
