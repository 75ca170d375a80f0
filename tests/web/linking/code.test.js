import assert from "node:assert/strict";
import { test } from "node:test";
import { grouped, newLinkCode, readLinkCode } from "../../../web/src/features/linking/code.js";
import { parseInvite } from "../../../web/src/session/roomId.js";

test("a code is read as people type and paste it, and is never taken for a room's", () => {
  for (const text of [
    "K7QM2-XAB34",
    " k7qm2 xab34\n",
    "Ｋ７ＱＭ２－ＸＡＢ３４",
    "“K7Q.M2X–AB\u200b34”.",
    "http://192.168.1.9:8000/link#K7QM2XAB34",
    "Private link to this device https://game.test/LINK/?utm=1#k7qm2-xab34). Open it",
    "game.test/link%23K7QM2XAB34",
  ]) {
    assert.deepEqual([readLinkCode(text), parseInvite(text)], ["K7QM2XAB34", null], text);
  }
});

test("what cannot be a code is not one", () => {
  for (const text of [
    "",
    "K7QM2X",
    "K7QM2XAB3",
    "K7QM2XAB30",
    "/link#K7QM2XAB345",
    "/link#K7QM2X",
  ]) {
    assert.equal(readLinkCode(text), null, text);
  }
});

test("a new code reads back", () => {
  for (const code of Array.from({ length: 100 }, newLinkCode)) {
    assert.equal(readLinkCode(grouped(code)), code);
  }
});
