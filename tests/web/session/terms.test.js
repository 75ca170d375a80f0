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
  [{ pace: "relaxed" }, "Take your time", "Live"],
  [rules({ gap: true }), "Gap", "No gap"],
  [rules({ repeats: false }), "No repeats", "Repeated colours"],
  [rules({ colors: 7 }), "Extra colour", "No extra colour"],
]) {
  test(`a change to ${there} is named, and so is the change back`, () => {
    const changed = { ...STANDARD, ...change };
    assert.equal(termsText(view, changed, STANDARD), `Classic · Mini4 · Normal · ${there}`);
    assert.equal(termsText(view, STANDARD, changed), `Classic · Mini4 · Normal · ${back}`);
  });
}

test("what is standard and unchanged, or means nothing in the new mode, goes unsaid", () => {
  assert.equal(termsText(view, STANDARD, STANDARD), "Classic · Mini4 · Normal");
  const auto = { ...STANDARD, clues: "auto" };
  assert.equal(termsText(view, { ...auto, mode: "duel" }, auto), "Duel · Mini4 · Normal");
});

test("the maker is named by the seats that a race's players will move up to", () => {
  const race = { room: room({ seats: [null, ann, null, bob] }), seat: 1 };
  assert.match(termsText(race, STANDARD, { ...STANDARD, mode: "race" }), /Bob sets the code$/);
});
