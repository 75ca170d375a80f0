import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkRules,
  DEFAULT_RULES,
  familyOf,
  GAME_TYPES,
  LEVELS,
  levelOf,
  sameRules,
  sizeOf,
  VIOLET,
} from "../../../web/src/game/rules.js";

test("every preset is legal, and is recognised from its rules", () => {
  for (const type of GAME_TYPES) {
    for (const level of LEVELS) {
      for (const extra of [0, 1]) {
        const size = sizeOf(type, level);
        const rules = { ...DEFAULT_RULES, ...size, colors: size.colors + extra, repeats: false };
        assert.equal(checkRules(rules), null);
        assert.deepEqual([familyOf(rules), levelOf(rules)], [type, level]);
      }
    }
  }
});

test("the default is Mini4 at the normal level, and other sizes are custom", () => {
  assert.deepEqual([familyOf(DEFAULT_RULES), levelOf(DEFAULT_RULES)], ["mini4", "normal"]);
  assert.equal(levelOf({ ...DEFAULT_RULES, rows: 5 }), undefined);
});

test("Violet differs from the default in its scoring alone", () => {
  assert.ok(!sameRules(VIOLET, DEFAULT_RULES));
  assert.ok(sameRules({ ...VIOLET, scoring: "classic" }, DEFAULT_RULES));
});
