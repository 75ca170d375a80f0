import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { termsText } from "../../../web/src/features/visit/terms.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { player, room } from "./fakes.js";

const STANDARD = { mode: "classic", clues: "manual", first_maker: 1, rules: DEFAULT_RULES };
const [ann, bob] = [player({ name: "Ann" }), player({ name: "Bob" })];
const view = { room: room({ seats: [ann, bob] }), seat: 1 };
const rules = (changes) => ({ rules: { ...DEFAULT_RULES, ...changes } });

for (const [change, there, back] of [
  [{ first_maker: 0 }, "Ann sets the code", "You set the code"],
  [{ clues: "auto" }, "Automatic clues", "Clues by hand"],
  [{ clock: 3 }, "3\u00a0min", "No clock"],
  [{ pace: "relaxed" }, "Any time", "Now"],
  [rules({ gap: true }), "Empty gap", "No gap"],
  [rules({ repeats: false }), "No repeats in the code", "Repeated colours"],
  [rules({ repeats: false, distinct: true }), "No repeats", "Repeated colours"],
]) {
  test(`a change to ${there} is named, and so is the change back`, () => {
    const changed = { ...STANDARD, ...change };
    assert.equal(termsText(view, changed, STANDARD), `Take turns · 4 pegs, 6 colours · ${there}`);
    assert.equal(termsText(view, STANDARD, changed), `Take turns · 4 pegs, 6 colours · ${back}`);
  });
}

test("what is standard and unchanged, or means nothing in the new mode, goes unsaid", () => {
  assert.equal(termsText(view, STANDARD, STANDARD), "Take turns · 4 pegs, 6 colours");
  const auto = { ...STANDARD, clues: "auto" };
  assert.equal(termsText(view, { ...auto, mode: "duel" }, auto), "Duel · 4 pegs, 6 colours");
});

test("every number and both scorings can be told from the words", () => {
  const violet = { ...STANDARD, ...rules({ scoring: "per_peg", colors: 7, rows: 9 }) };
  assert.match(termsText(view, violet, STANDARD), /Violet · 4 pegs, 7 colours, 9 rows$/);
  assert.match(termsText(view, STANDARD, violet), /Classic scoring · 4 pegs, 6 colours$/);
});

test("the maker is named by the seats that a race's players will move up to", () => {
  const race = { room: room({ seats: [null, ann, null, bob] }), seat: 1 };
  assert.match(termsText(race, STANDARD, { ...STANDARD, mode: "race" }), /Bob sets the code$/);
});
