import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkRules,
  DEFAULT_RULES,
  GAME_TYPES,
  LEVELS,
  presetOf,
  sameRules,
  sizeOf,
  VIOLET,
} from "../../../web/src/game/rules.js";

test("every preset is legal, and is recognised from its rules", () => {
  for (const type of GAME_TYPES) {
    for (const level of LEVELS) {
      for (const extraColor of [false, true]) {
        const rules = { ...DEFAULT_RULES, ...sizeOf(type, level, extraColor), repeats: false };
        assert.equal(checkRules(rules), null);
        assert.deepEqual(presetOf(rules), { type, level, extraColor });
      }
    }
  }
});

test("the default is Mini4 at the normal level, and other sizes are custom", () => {
  assert.deepEqual(presetOf(DEFAULT_RULES), { type: "mini4", level: "normal", extraColor: false });
  assert.equal(presetOf({ ...DEFAULT_RULES, rows: 5 }), null);
});

test("Violet differs from the default in its scoring alone", () => {
  assert.ok(!sameRules(VIOLET, DEFAULT_RULES));
  assert.ok(sameRules({ ...VIOLET, scoring: "classic" }, DEFAULT_RULES));
});
