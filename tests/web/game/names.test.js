import assert from "node:assert/strict";
import { test } from "node:test";
import { fittedName } from "../../../web/src/game/names.js";

const FAMILY = "👩‍👩‍👧‍👦";

test("a name is cut to what the server takes, and never inside a character", () => {
  assert.equal(fittedName(FAMILY.repeat(6)), FAMILY.repeat(6));
  assert.equal(fittedName(FAMILY.repeat(17)), FAMILY.repeat(16));
  assert.equal(fittedName("e\u0301".repeat(41)), "e\u0301".repeat(40));
  assert.equal(fittedName(`${"x".repeat(39)}😀😀`), `${"x".repeat(39)}😀`);
});
