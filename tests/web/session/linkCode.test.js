import assert from "node:assert/strict";
import { test } from "node:test";
import { rudeWords } from "../../../web/rudeWords.js";
import { grouped, movePath, newLinkCode, readCode } from "../../../web/src/session/linkCode.js";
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
    assert.deepEqual(
      [readCode(text), parseInvite(text)],
      [{ kind: "link", code: "K7QM2XAB34" }, null],
      text,
    );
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
    assert.equal(readCode(text), null, text);
  }
});

test("a new code reads back", () => {
  for (const code of Array.from({ length: 100 }, newLinkCode)) {
    assert.equal(readCode(grouped(code)).code, code);
  }
});

test("a recovery code is read alone, in a link, and with the rest of its saved file", () => {
  const code = "K7QM2XAB34CDEFGHJKMNP";
  for (const text of [
    code,
    " k7q m2x ab3 4cd efg hjk mnp.",
    `/link#${grouped(code)}`,
    `${grouped(code)} To get your games back, enter this code at https://game.test/link`,
  ]) {
    assert.deepEqual(readCode(text), { kind: "recovery", code }, text);
  }
  assert.equal(readCode(grouped(code).slice(0, -1)), null);
});

test("a move leads on only within this site", () => {
  const [code, next] = ["f".repeat(40), "/r/K7QM2X?watch#seat=a"];
  assert.deepEqual(readCode(movePath(code, next)), { kind: "move", code, next });
  for (const away of ["//other.test", "/\\other.test"])
    assert.equal(readCode(movePath(code, away)), null);
});

test("a new code spells no listed word, and none of the usual ones without their vowels", () => {
  const listed = rudeWords().words.en.filter((word) => /^[a-z]{3,10}$/.test(word));
  const rude = new RegExp([...listed, "fck", "cnt", "5ht", "a55", "f4g"].join("|"), "i");
  const codes = Array.from({ length: 20_000 }, newLinkCode);
  assert.deepEqual(
    codes.filter((code) => rude.test(code)),
    [],
  );
});
