import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dailyFacts } from "../../../web/src/device/daily.js";
import { allGames, deleteGames } from "../../../web/src/device/history.js";
import { setValue } from "../../../web/src/device/values.js";
import { streakOf } from "../../../web/src/game/streak.js";
import { Device } from "./devices.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
/** It has the 22nd and the 23rd of December, and a best streak of 9. */
const FILE = read("../../fixtures/records-file-2.json");
const SAVED = JSON.parse(read("../device/saved-v1.json"));

const streakOn = (device) =>
  device.use(() => {
    const { current, best } = streakOf(dailyFacts(), Date.parse("2026-12-24T20:00Z"));
    return [current, best];
  });

test("a released device's streak joins a released file's, and travels on in a new file", async () => {
  const [old, other] = [new Device(), new Device()];
  for (const name of ["daily", "dailyRoom"]) old.store(name, SAVED[`pegbreak:${name}`].value);
  assert.deepEqual(await streakOn(old), [6, 6]);
  assert.deepEqual(await old.use(() => [...dailyFacts().offsets]), [["2026-12-25", 0]]);
  await old.import(FILE);
  await other.import(await old.export());
  assert.deepEqual([...(await streakOn(old)), ...(await streakOn(other))], [6, 9, 6, 9]);
});

test("deleted games keep their streak, and damaged values add nothing to it", async () => {
  const device = new Device();
  await device.import(FILE.replace('"daily": {', '"other": {'));
  await device.use(async () => {
    await deleteGames(await allGames());
    setValue("daily/offset/2026-12-22", 1e20);
    const sound = { day: "2026-12-24", streak: 1 };
    const damaged = [7, { ...sound, day: "2026-13-01" }, { ...sound, best: "9" }];
    for (const [name, count] of damaged.entries()) setValue(`daily/count/${name}`, count);
  });
  assert.deepEqual(await streakOn(device), [2, 2]);
});
