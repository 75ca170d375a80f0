import assert from "node:assert/strict";
import { test } from "node:test";
import { randomBelow } from "../../../web/src/device/random.js";
import { checkCode, DEFAULT_RULES, drawCode } from "../../../web/src/game/rules.js";

for (const [repeats, count] of [
  [true, 5 ** 3],
  [false, 5 * 4 * 3],
]) {
  test(`each run of chance draws another of the ${count} legal codes`, () => {
    const rules = { ...DEFAULT_RULES, pegs: 3, colors: 4, gap: true, repeats };
    const codes = Array.from({ length: count }, (_, run) => {
      let rest = run;
      return drawCode(rules, (limit) => {
        const digit = rest % limit;
        rest = Math.floor(rest / limit);
        return digit;
      });
    });
    assert.equal(new Set(codes.map(String)).size, count);
    assert.ok(codes.every((code) => checkCode(rules, code) === null));
  });
}

test("a number that would favour the low results is drawn again", (context) => {
  const numbers = [2 ** 32 - 4, 2 ** 32 - 5];
  context.mock.method(crypto, "getRandomValues", () => [numbers.shift()]);
  assert.equal(randomBelow(6), 5);
});
