import "../words.js";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clearOfNotes, hintFor } from "../../../web/src/features/puzzle/hint.js";
import { codeSets } from "../../../web/src/game/codes.js";
import { parsePuzzlePath } from "../../../web/src/game/puzzleLink.js";
import { makePuzzle } from "../../../web/src/game/puzzles.js";
import { nextStep } from "../../../web/src/game/reasoning.js";

const FIXTURE = JSON.parse(readFileSync(new URL("../../fixtures/puzzles.json", import.meta.url)));
const SIZES = { easy: [3, 6], medium: [4, 6], hard: [5, 8] };

// The brute force, which shares nothing with the generator.

function everyCode(pegs, colors) {
  return Array.from({ length: colors ** pegs }, (_, index) =>
    [...index.toString(colors).padStart(pegs, "0")].map((digit) => Number(digit) + 1),
  );
}

function fits(code, { pegs, exact, misplaced }, by = "both") {
  let [black, all, used] = [0, 0, 0];
  for (let hole = 0; hole < code.length; hole++) {
    if (code[hole] === pegs[hole]) black++;
    for (let other = 0; other < code.length; other++) {
      if (code[other] !== pegs[hole] || used & (1 << other)) continue;
      used |= 1 << other;
      all++;
      break;
    }
  }
  return (by === "colors" || black === exact) && (by === "places" || all === exact + misplaced);
}

const obeys = (code, { hole, peg, note }) =>
  (hole === null ? code.includes(peg) : code[hole] === peg) === (note === "sure");

const written = ({ code, rows }) =>
  [code.join(""), ...rows.map((row) => `${row.pegs.join("")}:${row.exact}${row.misplaced}`)].join(
    " ",
  );

for (const [level, [pegs, colors]] of Object.entries(SIZES)) {
  const codes = everyCode(pegs, colors);
  const first = await Promise.all(
    Array.from({ length: 200 }, (_, index) => makePuzzle({ level, number: index + 1 })),
  );

  test(`each of the first 200 ${level} puzzles has one answer, and needs every row`, () => {
    for (const puzzle of first) {
      const { rows, code } = puzzle;
      const [answers, needed] = [[], new Set()];
      for (const candidate of codes) {
        const refusing = rows.findIndex((row) => !fits(candidate, row));
        if (refusing < 0) answers.push(candidate);
        else if (rows.every((row, at) => at <= refusing || fits(candidate, row)))
          needed.add(refusing);
      }
      assert.deepEqual(answers, [code], written(puzzle));
      assert.equal(needed.size, rows.length, written(puzzle));
      assert.ok(rows.length <= 7 && rows.every((row) => row.exact < pegs), written(puzzle));
    }
  });

  test(`${level} puzzles are the ones that were released`, () => {
    const texts = first.map(written);
    assert.deepEqual(texts.slice(0, 10), FIXTURE[level].first);
    assert.equal(
      createHash("sha256").update(texts.join("\n")).digest("hex"),
      FIXTURE[level].sha256,
    );
  });

  test(`each step of a ${level} puzzle follows from the rows it names, and the widest suits the level`, () => {
    for (const puzzle of first.slice(0, level === "hard" ? 4 : 30)) {
      const [sets, noted] = [codeSets(puzzle.rules), []];
      const isNoted = (fact) =>
        noted.some(({ hole, peg }) => hole === fact.hole && peg === fact.peg);
      let [known, widest] = [codes, 0];
      const next = () => nextStep(puzzle, sets, isNoted);
      for (let step = next(); step; step = next()) {
        const { rows, by, facts, alone } = step;
        const left = (alone ? codes : known).filter((code) =>
          rows.every((row) => fits(code, puzzle.rows[row], by)),
        );
        assert.ok(
          left.every((code) => facts.every((fact) => obeys(code, fact))),
          written(puzzle),
        );
        noted.push(...facts);
        known = known.filter((code) => facts.every((fact) => obeys(code, fact)));
        widest = Math.max(widest, rows.length);
      }
      assert.deepEqual(known, [puzzle.code]);
      assert.equal(Math.min(widest, 3), { easy: 1, medium: 2, hard: 3 }[level], written(puzzle));
    }
  });
}

test("hints give their reasons, go on from the notes, and put a wrong note right", async () => {
  const puzzle = await makePuzzle({ level: "easy", number: 1 });
  const first = hintFor(puzzle, {});
  assert.deepEqual(first, {
    text: "Row 1 has no peg of a right colour. So the code has no red or blue.",
    rows: [0],
    notes: { "code/1": "out", "code/2": "out" },
  });
  assert.equal(
    hintFor(puzzle, { ...first.notes, "code/4": "sure", "2/3": "out" }).text,
    "Row 3 has 1 peg in the right place. With your notes, that means the code has sky blue in hole 1.",
  );
  const mended = hintFor(puzzle, { "0/6": "sure" });
  assert.equal(mended.text, "One of your notes was wrong: the code can’t have hot pink in hole 1.");
  assert.deepEqual(mended.notes, { "0/6": "out" });
  assert.match(hintFor(puzzle, { "0/5": "sure", "1/4": "sure", "2/4": "sure" }).text, /every hole/);
});

test("an address names its puzzle as people send it, or the part that is wrong", () => {
  const cases = [
    [
      { level: "hard", number: 12 },
      "hard/12",
      "HARD/12/",
      "hard/012",
      "hard/12).",
      "hard/１２",
      "hard/12%E2%80%8B",
      "hard/12%F0%9F%98%80",
    ],
    [{ level: "easy" }, "easy", "easy/", "Easy."],
    [{}, ""],
    [{ flaw: "level" }, "expert/1", "7", "/1", "constructor/1"],
    ...["0", "-1", "1.5", "1e3", "1,000", "abc", "1/2", "12a", "9".repeat(16)].map((number) => [
      { level: "easy", flaw: "number" },
      `easy/${number}`,
    ]),
  ];
  for (const [meaning, ...paths] of cases) {
    for (const path of paths) assert.deepEqual(parsePuzzlePath(`/puzzle/${path}`), meaning, path);
  }
});

test("a hint lifts the pegs that would hide it, and no others", () => {
  const before = { "0/1": "out" };
  const after = { ...before, "1/5": "out", "2/3": "sure", "3/1": "sure", "code/6": "out" };
  assert.deepEqual(clearOfNotes([2, 2, 3, 4, 6], before, after), [2, null, 3, null, 6]);
});
