import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { clashText } from "../../../web/src/board/clash.js";
import { codesLeft } from "../../../web/src/game/deduction.js";
import { checkCode, DEFAULT_RULES, drawCode, symbolsOf } from "../../../web/src/game/rules.js";
import { firstClash, score } from "../../../web/src/game/scoring.js";
import { takeawayOf } from "../../../web/src/game/takeaway.js";
import { t } from "../../../web/src/text/index.js";

const LARGEST = { ...DEFAULT_RULES, pegs: 6, colors: 9, gap: true };

function seeded(state) {
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function everyCode(rules) {
  let codes = [[]];
  for (let hole = 0; hole < rules.pegs; hole++) {
    codes = codes.flatMap((code) => symbolsOf(rules).map((peg) => [...code, peg]));
  }
  return codes.filter((code) => !checkCode(rules, code));
}

const SIZES = [
  { pegs: 3, colors: 9, gap: true },
  { pegs: 4, colors: 6 },
  { pegs: 5, colors: 5, gap: true },
  { pegs: 6, colors: 6 },
];

for (const scoring of ["classic", "per_peg"]) {
  test(`the count is that of brute force, with ${scoring} scoring`, () => {
    const random = seeded(7);
    for (const size of SIZES) {
      for (const repeats of [true, false]) {
        const rules = { ...DEFAULT_RULES, ...size, repeats, scoring };
        const codes = everyCode(rules);
        assert.equal(codesLeft(rules, [])[0], codes.length);
        for (let game = 0; game < 20 / rules.pegs; game++) {
          const [secret, rows] = [drawCode(rules, random), []];
          let left = codes;
          while (rows.length < 5) {
            const pegs = drawCode({ ...rules, repeats: true }, random);
            const { exact, misplaced } = score(scoring, secret, pegs);
            rows.push({ pegs, exact, misplaced });
            left = left.filter((code) => {
              const clues = score(scoring, code, pegs);
              return clues.exact === exact && clues.misplaced === misplaced;
            });
            assert.equal(codesLeft(rules, rows).at(-1), left.length, JSON.stringify([rules, rows]));
          }
        }
      }
    }
  });
}

test("the largest board's million codes are counted", () => {
  const rows = [{ pegs: [0, 0, 0, 0, 0, 0], exact: 1, misplaced: 0 }];
  assert.deepEqual(codesLeft(LARGEST, rows), [1_000_000, 6 * 9 ** 5]);
});

test("a review opens with what mattered most", () => {
  const takeaway = (...guesses) => {
    const rows = guesses.map((guess) => {
      const pegs = [...guess].map(Number);
      return { pegs, ...score("classic", [1, 2, 2, 1], pegs) };
    });
    const { kind, settled, ...params } = takeawayOf(DEFAULT_RULES, rows);
    return [t(`takeaway-${kind}`, params), settled];
  };
  const cases = [
    [["1221"], "The first row hit the one code in 1,296."],
    [["3456", "1221"], "Every row fitted the clues, and row 2 picked the right one of 16 codes."],
    [["3456"], "Every row fitted the clues, but 16 codes were still left after row 1."],
    [["3456", "3111", "3333"], "Row 3 could not have been the code: row 1 had ruled it out."],
    [["3456", "2112", "1221"], "After row 2 only one code was left, and the next row found it.", 2],
    [["3456", "2112", "1111", "1221"], "After row 2 only one code was left.", 2],
    [["3456", "2112"], "After row 2 only one code was left.", 2],
  ];
  for (const [guesses, text, settled] of cases) {
    assert.deepEqual(takeaway(...guesses), [text, settled]);
  }
});

test("a review says that every row fitted only if each could have been the code", () => {
  const random = seeded(11);
  const said = new Set();
  for (let game = 0; game < 200; game++) {
    const scoring = game % 2 ? "classic" : "per_peg";
    const rules = {
      ...DEFAULT_RULES,
      pegs: 3,
      repeats: game % 5 === 0,
      gap: game % 3 === 0,
      scoring,
    };
    const code = drawCode(rules, random);
    const guesses = [drawCode({ ...rules, repeats: true }, random), drawCode(rules, random)];
    const rows = guesses.map((pegs) => ({ pegs, ...score(scoring, code, pegs) }));
    let left = everyCode(rules);
    const possible = rows.map((row) => {
      const fitted = left.some((other) => `${other}` === `${row.pegs}`);
      left = left.filter((other) => !firstClash(scoring, [row], other));
      return fitted;
    });
    const { kind, row } = takeawayOf(rules, rows);
    said.add(kind);
    if (kind === "lucky" || kind === "unfinished") assert.deepEqual(possible, [true, true]);
    if (kind === "ruledOut" || kind === "repeated") assert.equal(possible[row - 1], false);
  }
  assert.ok(["unfinished", "ruledOut", "repeated"].every((kind) => said.has(kind)));
});

test("a guess is ruled out by the first row that it contradicts, in words", () => {
  const rows = [
    { pegs: [1, 1, 2, 2], exact: 1, misplaced: 1 },
    { pegs: [1, 3, 4, 5], exact: 1, misplaced: 2 },
  ];
  const why = (guess) => clashText(DEFAULT_RULES, rows, firstClash("classic", rows, guess));
  assert.equal(firstClash("classic", rows, [1, 2, 3, 4]), null);
  assert.equal(
    why([6, 6, 6, 6]),
    "Row 1 got 2 colours right. If this were the code, it would have got 0.",
  );
  assert.equal(
    why([1, 2, 4, 3]),
    "Row 2 got 1 peg in the right place. If this were the code, it would have got 2.",
  );
});
