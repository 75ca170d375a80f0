import assert from "node:assert/strict";
import { test } from "node:test";
import { parseInvite } from "../../../web/src/session/roomId.js";

test("case, spaces and dashes in a code are ignored", () => {
  for (const text of ["K7QM2X", " k7q-m2x ", "K7 QM 2X"]) {
    assert.deepEqual(parseInvite(text), { id: "K7QM2X", watch: false });
  }
});

test("a pasted link gives its room, and whether to watch", () => {
  assert.deepEqual(parseInvite("Play! http://10.0.0.2:8000/r/k7qm2x."), {
    id: "K7QM2X",
    watch: false,
  });
  assert.deepEqual(parseInvite("https://a.test/r/K7QM2X/?x=1&watch"), {
    id: "K7QM2X",
    watch: true,
  });
});

test("anything else is no invite", () => {
  for (const text of [
    "",
    "K7QM2",
    "K7QM2XX",
    "K7QM20",
    "K7QM2L",
    "/r/K7QM2XX",
    "https://a.test/",
  ]) {
    assert.equal(parseInvite(text), null, text);
  }
});
