import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { digest } from "../../../web/src/device/digest.js";
import { markHinted } from "../../../web/src/device/hinted.js";
import { addGames, allGames, deleteGames } from "../../../web/src/device/history.js";
import { eraseRecord, keepRecord, records } from "../../../web/src/device/records.js";
import { DEFAULT_RULES as rules } from "../../../web/src/game/rules.js";
import { Device } from "./devices.js";

let made = 0;
const solvedIn = (rows, more) => ({
  id: `ROOM${++made}/1/0/breaker~x`,
  at: made,
  kind: "alone",
  role: "breaker",
  rules,
  code: "1234",
  guesses: [...Array(rows - 1).fill("1111"), "1234"],
  ending: "solved",
  ...more,
});
const rows = () => records.get().map(({ row }) => row);
const onADevice = (name, act) => test(name, () => new Device().use(act));

test("only a fair solution is a record, for whoever made its code", async () => {
  for (const [more, maker] of [
    [{}, "computer"],
    [{ kind: "daily", day: "2026-12-25" }, "computer"],
    [{ kind: "shared" }, "person"],
    [{ kind: "room", mode: "solo" }, "computer"],
    [{ kind: "room", mode: "race", rival: "r" }, "computer"],
    [{ kind: "room", mode: "duel", rival: "r" }, "person"],
    [{ kind: "room", mode: "classic", computer: "easy" }, "computer"],
    [{ kind: "room", mode: "classic", role: "maker" }],
    [{ kind: "room" }],
    [{ kind: "party" }],
    [{ kind: "challenge" }],
    [{ peeked: true }],
    [{ hinted: true }],
    [{ ending: "resigned" }],
  ]) {
    const found = await new Device().use(() => addGames([solvedIn(3, more)]).then(records.get));
    assert.deepEqual(found, maker ? [{ rules, maker, row: 3 }] : [], JSON.stringify(more));
  }
});

onADevice("each set of rules has its own record, which is its lowest row", async () => {
  const changes = { colors: 7, rows: 9, gap: true, scoring: "per_peg" };
  const others = Object.entries(changes).map(([field, to]) => ({ ...rules, [field]: to }));
  await addGames([5, 3, 4].map((row) => solvedIn(row)));
  await addGames(others.map((other) => solvedIn(6, { rules: other })));
  assert.deepEqual(rows().sort(), [3, 6, 6, 6, 6]);
});

onADevice("hints in a game that the server ran void its record", async () => {
  const game = solvedIn(2, { kind: "room", mode: "solo" });
  markHinted(game.id.replace("/breaker~x", ""));
  await addGames([game]);
  assert.deepEqual([rows(), (await allGames())[0].hinted], [[], true]);
});

onADevice(
  "an erased record takes the worse ones along, and each erasure can be undone",
  async () => {
    const unknown = solvedIn(2);
    keepRecord({ rules, maker: "computer", row: 6 });
    await addGames([solvedIn(3), solvedIn(5)]);
    const undoFirst = eraseRecord(records.get()[0]);
    assert.deepEqual(rows(), []);
    await addGames([solvedIn(7)]);
    assert.deepEqual(rows(), [7]);
    const undoSecond = eraseRecord(records.get()[0]);
    undoSecond();
    undoFirst();
    assert.deepEqual(rows(), [3]);

    eraseRecord(records.get()[0]);
    await addGames([unknown]);
    assert.deepEqual(rows(), [2], "a better game of another device was not erased");
  },
);

onADevice("deleting games costs no record and no day, and Undo doubles nothing", async () => {
  await addGames([solvedIn(3, { kind: "daily", day: "2026-12-25" }), solvedIn(5)]);
  const games = await allGames();
  await deleteGames(games);
  const { count, dailies } = digest.get();
  const days = dailies.map(({ day, ending }) => [day, ending]);
  assert.deepEqual([count, rows(), days], [0, [3], [["2026-12-25", "solved"]]]);
  assert.equal(await addGames(games), 0);
  assert.equal(await addGames(games, { revive: true }), 2);
  assert.equal(await addGames(games, { revive: true }), 0);
  assert.equal(digest.get().dailies.length, 1);
});

test("a file of version 3 is imported whole, and exported as it came", async () => {
  const text = readFileSync(new URL("../../fixtures/records-file-3.json", import.meta.url), "utf8");
  const [device, file] = [new Device(), JSON.parse(text)];
  assert.equal((await device.import(text)).games, file.games.length);
  const again = JSON.parse(await device.export());
  assert.deepEqual([again.games, again.records], [file.games, file.records]);
  assert.deepEqual(again.named, file.named);
  assert.deepEqual(await device.import(text), { games: 0, records: 0, changed: [] });
});

onADevice("a connection that the browser has dropped is opened again", async () => {
  await addGames([solvedIn(3)]);
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
  await addGames([solvedIn(4)]);
  assert.equal((await allGames()).length, 2);
});
