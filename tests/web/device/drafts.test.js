import assert from "node:assert/strict";
import { test } from "node:test";
import { drafts, keepDraft } from "../../../web/src/device/drafts.js";

const keep = (key, local) => keepDraft({ key, local, row: 0, pegs: [1], pins: [null] });

test("a room keeps one draft, and no number of rooms evicts a game on this device", () => {
  keep("local-a/1/1", "classic");
  for (let count = 0; count < 30; count++) {
    keep(`local-${count}/1/0`, "solo");
    keep(`ROOM${count}/1/0`);
    keep(`ROOM${count}/2/1`);
  }
  const keys = drafts.get().map(({ key }) => key);
  assert.deepEqual(keys.slice(0, 4), ["local-29/1/0", "local-a/1/1", "ROOM29/2/1", "ROOM28/2/1"]);
  assert.equal(keys.length, 10);
});
