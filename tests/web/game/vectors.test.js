import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { play, roomFor, startMatch } from "../../../web/src/game/match.js";
import { replay } from "../../../web/src/game/replay.js";
import { checkCode, checkGuess, checkRules, DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { score } from "../../../web/src/game/scoring.js";

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../vectors/${name}.json`, import.meta.url), "utf8"));

for (const scoring of ["classic", "per_peg"]) {
  test(`${scoring} scores match the shared cases`, () => {
    for (const { code, guess, [scoring]: clues } of vectors("scores")) {
      const { exact, misplaced } = score(scoring, code, guess);
      assert.deepEqual([exact, misplaced], clues, `code ${code}, guess ${guess}`);
    }
  });

  test(`the whole ${scoring} table matches the shared digest`, () => {
    const codes = Array.from({ length: 6 ** 4 }, (_, index) =>
      [...index.toString(6).padStart(4, "0")].map((digit) => Number(digit) + 1),
    );
    const digest = createHash("sha256");
    const line = new Uint8Array(codes.length * 2);
    for (const code of codes) {
      codes.forEach((guess, index) => {
        const { exact, misplaced } = score(scoring, code, guess);
        line[index * 2] = exact;
        line[index * 2 + 1] = misplaced;
      });
      digest.update(line);
    }
    assert.equal(digest.digest("hex"), vectors("digests")[scoring]);
  });
}

test("rules, guesses and codes are refused for the shared reasons", () => {
  const checks = { rules: checkRules, guess: checkGuess, code: checkCode };
  for (const vector of vectors("refusals")) {
    const reason = checks[vector.as]({ ...DEFAULT_RULES, ...vector.rules }, vector.pegs);
    assert.equal(reason, vector.reason, JSON.stringify(vector));
  }
});

function standing(match) {
  const { game, phase, seats, boards } = roomFor(match, match.board.breaker, []);
  const clues = boards[0].rows.map(({ exact, misplaced }) => [exact, misplaced]);
  const scores = seats.map((seat) => seat.score);
  return { ...boards[0], game, phase, board: boards[0].phase, clues, scores };
}

for (const { name, settings, steps } of vectors("games")) {
  test(`transcript: ${name}`, () => {
    const rules = { ...DEFAULT_RULES, ...settings.rules };
    const defaults = { mode: "classic", clues: "manual", first_maker: 0 };
    let match = startMatch("id", { ...defaults, ...settings, rules });
    for (const step of steps) {
      if (step.expect) {
        const actual = standing(match);
        assert.deepEqual(actual, { ...actual, ...step.expect });
        continue;
      }
      const next = play(match, step.by, { type: step.send, ...step.with });
      assert.equal(typeof next === "string" ? next : undefined, step.refused, JSON.stringify(step));
      if (!step.refused) match = next;
      assert.deepEqual(replay(JSON.parse(JSON.stringify(match.save))), match);
    }
  });
}
