/** The ladder's table: that it stays put, and that every star of it can be earned. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { codeSets, isSingle } from "../../../web/src/game/codes.js";
import { hash } from "../../../web/src/game/hash.js";
import { goalsOfGame, isOpen, STAGES, starsFor } from "../../../web/src/game/ladder.js";
import { makeStagePuzzle } from "../../../web/src/game/puzzles.js";
import { yieldsTo } from "../../../web/src/game/reasoning.js";
import { checkGuess, checkRules, rulesKey } from "../../../web/src/game/rules.js";
import { firstClash, score, scoreRow } from "../../../web/src/game/scoring.js";
import { allCodes, findStrategy } from "./strategy.js";

const GAMES = STAGES.filter(({ par }) => par);

test("a stage's number means what it always did", () => {
  const fixed = JSON.parse(readFileSync(new URL("../../fixtures/ladder.json", import.meta.url)));
  const meaning = ({ number, rules, par, together }) =>
    `${number}: ${rulesKey(rules)} ${par ? `par ${par}` : `puzzle ${together}`}`;
  assert.deepEqual(STAGES.map(meaning), fixed);
  for (const [index, { number, rules, par = 0 }] of STAGES.entries()) {
    assert.deepEqual([number, checkRules(rules), par <= rules.rows], [index + 1, null, true]);
  }
});

/**
 * Plays each of the strategy's guesses as the code, along the guesses that lead to it. A line that
 * contradicts no clue got, at each row, the clues that its code would give. So if no two branches
 * share their clues, a player can follow the tree, and it wins for as many codes as it has guesses.
 */
function codesWon(stage, { guess, next }, before = []) {
  const { rules } = stage;
  const rows = [...before, guess].map((pegs) => scoreRow(rules, guess, pegs));
  if (checkGuess(rules, guess) || starsFor(goalsOfGame(stage, { rows, over: true })) < 3) {
    assert.fail(`stage ${stage.number}: ${rows.map(({ pegs }) => pegs.join(""))}`);
  }
  const clues = next.map((branch) => score(rules.scoring, branch.guess, guess));
  const distinct = new Set(clues.map(({ exact, misplaced }) => exact * 7 + misplaced));
  assert.ok(distinct.size === next.length && clues.every(({ exact }) => exact < rules.pegs));
  return next.reduce((won, branch) => won + codesWon(stage, branch, [...before, guess]), 1);
}

test("one strategy earns all three stars for every code of every game", () => {
  for (const stage of GAMES) {
    const strategy = findStrategy(stage.rules, stage.par);
    assert.ok(strategy, `stage ${stage.number}`);
    assert.equal(codesWon(stage, strategy), allCodes(stage.rules).length);
  }
});

test("sampled puzzles have one answer, which steps of their stage's size lead to", async () => {
  for (const stage of STAGES.filter(({ together }) => together)) {
    const sets = codeSets(stage.rules);
    const boards = new Set();
    for (const seed of "abcde") {
      const puzzle = await makeStagePuzzle(stage, seed);
      assert.ok(isSingle(puzzle.rows.map(sets.fitting).reduce((a, b) => a & b, sets.legal)));
      assert.equal(firstClash(stage.rules.scoring, puzzle.rows, puzzle.code), null);
      assert.ok(yieldsTo(puzzle, sets, stage.together));
      boards.add(JSON.stringify(puzzle.rows));
    }
    assert.equal(boards.size, 5);
  }
});

/** The mean stars of one who guesses at random among the untried codes that fit the rows in mind. */
function meanStars(stage, inMind, games = 40) {
  const { rules } = stage;
  const all = allCodes(rules);
  let [draws, stars] = [0, 0];
  const pick = (codes) => codes[hash(`${draws++}/${stage.number}`) % codes.length];
  for (let game = 0; game < games; game++) {
    const [code, rows] = [pick(all), []];
    while (rows.length < rules.rows && rows.at(-1)?.pegs !== code) {
      let guess = pick(all);
      const tried = () => rows.some(({ pegs }) => pegs === guess);
      while (tried() || firstClash(rules.scoring, inMind(rows), guess)) guess = pick(all);
      rows.push(scoreRow(rules, code, guess));
    }
    stars += starsFor(goalsOfGame(stage, { rows, over: true }));
  }
  return stars / games;
}

test("reasoning earns more than luck", (t) => {
  const stages = GAMES.filter(({ rules }) => !rules.strict && rules.pegs < 5);
  const [careful, hasty, blind] = [(rows) => rows, (rows) => rows.slice(-1), () => []].map(
    (inMind) => stages.reduce((sum, stage) => sum + meanStars(stage, inMind), 0) / stages.length,
  );
  t.diagnostic(`mean stars: ${[careful, hasty, blind].map((mean) => mean.toFixed(2))}`);
  assert.ok(careful > 2.9 && hasty < careful - 0.7 && blind < 0.5);
});

test("a star is lost as soon as it is out of reach, and an unsolved game earns none", () => {
  const stage = STAGES[9];
  const goals = (guesses, over = false) => {
    const rows = guesses.map((guess) => scoreRow(stage.rules, [4, 4, 4], [...guess].map(Number)));
    return goalsOfGame(stage, { rows, over }).map(Number).join("");
  };
  assert.equal(goals(["111", "222", "333"]), "111");
  assert.equal(goals(["111", "222", "333", "444"], true), "111");
  assert.equal(goals(["111", "122"]), "101");
  assert.equal(goals(["111", "122", "444"], true), "101");
  assert.equal(goals(["111", "222", "333", "344"]), "100");
  assert.equal(goals(["111"], true), "000");
});

test("each chapter's first stage is open, and each other once the one before is solved", () => {
  const open = (stars) =>
    STAGES.filter((stage) => isOpen(stage, stars)).map(({ number }) => number);
  assert.deepEqual(open([]), [1, 7, 13, 19, 25, 31, 37, 43, 49, 55]);
  assert.deepEqual(open([0, 1, 0, 0, 2]).slice(0, 5), [1, 2, 4, 5, 7]);
});
