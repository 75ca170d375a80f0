import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { countGame, eraseRecord, recordFor, records } from "../../../web/src/device/records.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";

const FILE = readFileSync(new URL("../../fixtures/records-file-1.json", import.meta.url), "utf8");
const STORED = JSON.stringify({
  version: 1,
  value: { best: JSON.parse(FILE).records, counted: ["K7QM2X/1"] },
});
const kind = { rules: DEFAULT_RULES, maker: "computer" };
const items = new Map();

globalThis.localStorage = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};
beforeEach(() => items.set("pegbreak:records", STORED));

test("only a lower row replaces a stored record", () => {
  assert.equal(countGame("A/1", { ...kind, row: 6 }), false);
  assert.equal(recordFor(kind).row, 5);
  assert.equal(countGame("A/2", { ...kind, row: 4 }), true);
  assert.equal(recordFor(kind).row, 4);
});

test("each rule and each kind of maker has its own record", () => {
  const changes = { pegs: 5, colors: 7, rows: 9, repeats: false, gap: true, scoring: "per_peg" };
  for (const [field, value] of Object.entries(changes)) {
    assert.equal(recordFor({ ...kind, rules: { ...DEFAULT_RULES, [field]: value } }), null);
  }
  assert.equal(recordFor({ ...kind, maker: "person" }), null);
});

test("a game that was counted does not bring an erased record back", () => {
  eraseRecord(kind);
  countGame("K7QM2X/1", { ...kind, row: 5 });
  assert.equal(recordFor(kind), null);
  assert.equal(records.get().best.length, 1);
});

test("records of a newer version are set aside before any are written", () => {
  const newer = STORED.replace('"version":1', '"version":2');
  items.set("pegbreak:records", newer);
  countGame("A/1", { ...kind, row: 9 });
  assert.equal(items.get("pegbreak:records:set-aside:1"), newer);
});
