import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { weeksOf } from "../../../web/src/features/daily/weeks.js";
import { parseEntry, rowsOf } from "../../../web/src/game/entry.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { breakerFigures, rivalries, solverMean } from "../../../web/src/game/statistics.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const GAMES = JSON.parse(read("tests/fixtures/history-1.json"));
const [SOLVED] = GAMES;
const solvedIn = (rows) => ({ ...SOLVED, guesses: Array(rows).fill("1234") });

test("version 1 of an entry is read whole, and its clues are worked out", () => {
  assert.deepEqual(GAMES.map(parseEntry), GAMES);
  assert.deepEqual(parseEntry({ ...SOLVED, token: "x" }), SOLVED);
  const first = { pegs: [1, 1, 2, 2], exact: 1, misplaced: 1 };
  assert.deepEqual([rowsOf(SOLVED)[0], rowsOf(GAMES.at(-1))[0]], [first, first]);
});

test("an entry that no play could have made is refused", () => {
  const faults = [
    { code: "1237" },
    { code: undefined },
    { guesses: ["1122"] },
    { guesses: ["1234", "1122"] },
    { guesses: ["112", "1234"] },
    { guesses: [...Array(12).fill("1122"), "1234"] },
    { at: 1e300 },
    { day: "2026-13-40" },
    { opponent: 5 },
    { rules: {} },
  ];
  for (const fault of faults)
    assert.equal(parseEntry({ ...SOLVED, ...fault }), null, JSON.stringify(fault));
});

test("peeked and hinted games are counted, and stay out of the share and the means", () => {
  const standard = GAMES.filter(({ rules }) => rules.pegs === 4);
  const { solved, trend, ...figures } = breakerFigures(DEFAULT_RULES, standard);
  assert.deepEqual(figures, { games: 7, helped: 2, failed: 2, share: 0.6, mean: 4 });
  assert.deepEqual(solved.slice(0, 6), [0, 0, 1, 1, 1, 0]);
});

test("the trend ends with the latest games", () => {
  const games = [...Array(3).fill(solvedIn(2)), ...Array(22).fill(solvedIn(8))];
  assert.deepEqual(breakerFigures(DEFAULT_RULES, games).trend, {
    size: 3,
    means: [8, 8, 8, 8, 8, 8, 8, 2],
  });
});

test("the score against each opponent, whoever broke the code", () => {
  const swapped = { ...SOLVED, player: "Hare", opponent: "Owl" };
  const unnamed = { ...SOLVED, opponent: "" };
  const scores = rivalries([...GAMES, swapped, unnamed]).map(
    ({ opponent, computer, wins, points }) => [opponent ?? computer, wins, points],
  );
  assert.deepEqual(scores, [
    ["<b>Fox", [1, 0], [3, 0]],
    ["Hare", undefined, [3, 13]],
    ["expert", [0, 1], undefined],
  ]);
});

test("the solver's means are the measured ones", () => {
  const table = read("docs/solver.md").matchAll(
    /^\| (\d) × (\d) \| [\d,]+ \| [\d,]+ \| (\d\.\d{4})/gm,
  );
  const sizes = [...table].map((row) => row.slice(1).map(Number));
  assert.ok(sizes.length > 10);
  for (const [pegs, colors, mean] of sizes)
    assert.equal(solverMean({ ...DEFAULT_RULES, pegs, colors }), Number(mean.toFixed(2)));
  assert.equal(solverMean({ ...DEFAULT_RULES, gap: true }), 4.68);
  assert.equal(solverMean({ ...DEFAULT_RULES, repeats: false }), undefined);
});

test("a month is laid out from Monday", () => {
  const weeks = weeksOf("2028-02");
  assert.deepEqual(weeks[0].slice(0, 2), [null, "2028-02-01"]);
  assert.deepEqual(weeks.at(-1), ["2028-02-28", "2028-02-29", null, null, null, null, null]);
});
