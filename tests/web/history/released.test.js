import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { digest } from "../../../web/src/device/digest.js";
import { isHinted } from "../../../web/src/device/hinted.js";
import { fileGames } from "../../../web/src/device/history.js";
import { preferences } from "../../../web/src/device/preferences.js";
import { puzzles } from "../../../web/src/device/puzzles.js";
import { eraseRecord, records } from "../../../web/src/device/records.js";
import { unreadableRecords } from "../../../web/src/device/released.js";
import { saveIn, syncedAs } from "../../../web/src/device/syncedSaves.js";
import { syncState } from "../../../web/src/device/syncState.js";
import { outbox } from "../../../web/src/session/exchange.js";
import { Device } from "./devices.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const SAVED = read("../device/saved-v1.json");
const HISTORY = read("../../fixtures/history-1.json");
const value = (name) => SAVED[`pegbreak:${name}`].value;

function released() {
  const device = new Device();
  for (const [key, saved] of Object.entries(SAVED)) device.items.set(key, JSON.stringify(saved));
  return device;
}

test("what a release stored opens whole, and only its settings may go to the server", async () => {
  const device = released().shelve(HISTORY.filter(({ kind }) => kind !== "alone"));
  for (const visit of ["first", "second"]) {
    await device.use(async () => {
      assert.deepEqual(records.get(), value("records").best, visit);
      assert.deepEqual(puzzles.get(), value("puzzles"));
      assert.ok(value("hinted").every((key) => isHinted(key)));
      assert.deepEqual({ ...preferences.get(), ...value("preferences") }, preferences.get());
      assert.equal(digest.get().count, HISTORY.length);
      assert.equal(syncState.get().held, true);
      eraseRecord(records.get()[0])();
      const { games, ids, values } = await outbox();
      const others = values.filter(({ name }) => !name.startsWith("setting/"));
      assert.deepEqual([games, ids, others], [[], [], []]);
    });
  }
  const left = ["records", "puzzles", "hinted", "unfiled"].filter((name) =>
    device.items.has(`pegbreak:${name}`),
  );
  assert.deepEqual(left, []);
});

test("a record that was erased there stays erased, though its game is in the history", async () => {
  const [three, five] = HISTORY;
  const record = { rules: five.rules, maker: "computer", row: 5 };
  for (const best of [[record], []]) {
    const device = new Device().shelve([three, five]).store("records", { best });
    assert.deepEqual(await device.use(records.get), best);
  }
});

test("a game that was seen in part is kept, unless the server has yet to record it", async () => {
  const last = HISTORY.at(-1);
  const open = [{ id: "K7QM2K", seat: 0, game: 1, last }];
  const line = { ...value("yourGames")[0], id: "K7QM2K", game: 1, phase: "playing" };
  assert.equal((await new Device().store("unfiled", { open }).games()).length, 1);
  const playing = new Device().store("unfiled", { open }).store("yourGames", [line]);
  assert.deepEqual(await playing.games(), []);
});

test("records of a newer version are set aside", async () => {
  const device = new Device();
  const newer = JSON.stringify({ ...SAVED["pegbreak:records"], version: 2 });
  device.items.set("pegbreak:records", newer);
  assert.equal(await device.use(unreadableRecords.get), true);
  assert.equal(device.items.get("pegbreak:records:set-aside:1"), newer);
});

test("with storage full, what a release stored stays where it is", async () => {
  const device = released();
  device.items.set = () => assert.fail("full");
  assert.deepEqual(await device.use(records.get), value("records").best);
  assert.ok(device.items.has("pegbreak:records"));
});

test("what this release stores opens whole", async () => {
  const { items, shelves, log } = read("kept-v2.json");
  const device = new Device();
  for (const [key, saved] of Object.entries(items)) device.items.set(key, JSON.stringify(saved));
  for (const [number, games] of Object.entries(shelves)) {
    device.shelves.set(Number(number), games.map((game) => JSON.stringify(game)).join("\n"));
  }
  device.shelves.set("log", { ...log, deleted: new Map(log.deleted) });
  await device.use(fileGames);
  await device.use(async () => {
    const { games, ids, values, withheld } = await outbox();
    const due = [games.length, ids, values.map(({ name }) => name), withheld];
    assert.deepEqual(due, [2, ["GONE/1/0/breaker~b"], ["setting/theme"], true]);
    assert.equal(digest.get().count, 4);
    assert.deepEqual([preferences.get().name, puzzles.get().solved], ["Owl", ["easy/1"]]);
    assert.equal(saveIn("solo", syncedAs.get().solo.name).log.length, 1);
  });
});
