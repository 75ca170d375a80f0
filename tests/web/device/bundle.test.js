import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseBundle } from "../../../web/src/device/bundle.js";
import { withOwnId } from "../../../web/src/game/entryId.js";

const [FIRST, SECOND] = [1, 2].map((version) =>
  readFileSync(new URL(`../../fixtures/records-file-${version}.json`, import.meta.url), "utf8"),
);
const parse = (text) => parseBundle(JSON.parse(text));

test("each version of the file is read whole", () => {
  const { games, records, values } = JSON.parse(SECOND);
  assert.deepEqual(parse(FIRST), { ...parse(SECOND), games: [], named: [], values: {} });
  const bundle = parse(SECOND);
  assert.deepEqual([bundle.games, bundle.records], [games.map(withOwnId), records]);
  for (const name of ["opponent", "solo"]) {
    assert.deepEqual(bundle.values[name], values[name]);
  }
  assert.deepEqual(bundle.values.lastRoom.settings, values.lastRoom.settings);
  assert.equal(bundle.values.preferences.name, "Fox");
});

test("a file with anything wrong is refused as a whole, with the reason", () => {
  for (const text of ["null", "[]", '{"records":[]}']) {
    assert.throws(() => parse(text), { reason: "other" });
  }
  for (const [good, bad, reason, number = 0] of [
    ['"version": 2', '"version": 4', "newer"],
    ['"version": 2', '"version": "2"', "broken"],
    ['"games"', '"gomes"', "broken"],
    ['"values"', '"valves"', "broken"],
    ['"log"', '"leg"', "broken"],
    ['"5566"', '"5567"', "game", 2],
    ['"5566"', '"1234"', "game", 2],
    ['"row": 11', '"row": 13', "record", 2],
    ['"row": 11', '"row": 0', "record", 2],
    ['"row": 11', '"row": "11"', "record", 2],
    ['"person"', '"nobody"', "record", 2],
  ]) {
    assert.throws(() => parse(SECOND.replace(good, bad)), { reason, number }, bad);
  }
});

test("a token in a file is not taken", () => {
  const { values } = parse(SECOND.replace('"hinted"', '"token": "x", "__proto__": 1, "hinted"'));
  assert.deepEqual(values, parse(SECOND).values);
});
