import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deleteGames } from "../../../web/src/device/history.js";
import { saves } from "../../../web/src/device/saves.js";
import { hash } from "../../../web/src/game/hash.js";
import { replay } from "../../../web/src/game/replay.js";
import { Device } from "./devices.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const HISTORY = read("../../fixtures/history-1.json");
/** Game 3, after the row 1122 against 1234. */
const SAVE = read("../device/games-v1.json")["pegbreak:game:solo"].value;

const fileOf = (games) =>
  JSON.stringify({ format: "pegbreak-records", version: 2, games, records: [], values: {} });
const storyOf = ({ code, guesses, ending }) => `${code} ${guesses} ${ending}`;
const stories = async (device) => (await device.games()).map(storyOf).sort();
const solve = (page) => page.send({ type: "row:confirm", game: 3, row: 1, pegs: [1, 2, 3, 4] });

/** Makes one move of whatever kind is due, and tells the game's story if that ends it. */
async function move(page, mode, random, nextRow) {
  page.takeDevice();
  const { game, board } = replay(saves[mode].get());
  if (board.ending) return page.moveOn();
  const row = board.rows.length;
  // A game opens with a row that no other has, so two games never read the same.
  const pegs = row > 0 && random(2) ? board.code : nextRow();
  const due = board.code ? { type: "row:confirm", row, pegs } : { type: "code:set", code: pegs };
  const command = row > 0 && random(6) === 0 ? { type: "game:resign" } : due;
  assert.deepEqual(await page.send({ ...command, game }), { ok: true });
  const { code, rows, ending } = replay(saves[mode].get()).board;
  const guesses = rows.map((played) => played.pegs.join(""));
  return ending && storyOf({ code: code.join(""), guesses, ending });
}

for (let seed = 1; seed <= 6; seed++) {
  test(`any order of playing, exporting and importing loses and doubles nothing: seed ${seed}`, async (context) => {
    let [draws, rows] = [0, 0];
    const random = (limit) => hash(`${seed}/${draws++}`) % limit;
    context.mock.method(crypto, "getRandomValues", (array) => array.map(() => random(2 ** 32)));
    const nextRow = () => [...(rows++).toString(6).padStart(4, "0")].map((digit) => +digit + 1);
    const mode = seed % 3 ? "solo" : "classic";
    const devices = [0, 1, 2].map(() => ({
      device: new Device().store("setup", { clues: "auto" }),
      expected: new Set(),
    }));
    const files = [];

    for (let step = 0; step < 80; step++) {
      const { device, expected } = devices[random(3)];
      const choice = random(4);
      if (choice === 0) {
        files.push({ text: await device.export(), holds: [...expected] });
      } else if (choice === 1 && files.length > 0) {
        const { text, holds } = files.at(random(2) ? -1 : random(files.length));
        const fresh = holds.filter((story) => !expected.has(story));
        assert.equal((await device.import(text)).games, fresh.length);
        for (const story of fresh) expected.add(story);
      } else if (files.length > 0 || device === devices[0].device) {
        await device.play(mode, async (page) => {
          for (let moves = 1 + random(3); moves > 0; moves--) {
            const story = await move(page, mode, random, nextRow);
            if (story) expected.add(story);
          }
        });
      }
      assert.deepEqual(await stories(device), [...expected].sort(), `step ${step}`);
    }

    for (const from of [0, 1, 2, 0]) {
      await devices[(from + 1) % 3].device.import(await devices[from].device.export());
    }
    const played = new Set(devices.flatMap(({ expected }) => [...expected]));
    const ids = new Set();
    for (const { device } of devices) {
      assert.deepEqual(await stories(device), [...played].sort());
      for (const { id } of await device.games()) ids.add(id);
    }
    assert.equal(ids.size, played.size);
  });
}

test("version 1 opens whole, and its games get ids that never change", async () => {
  const device = new Device().shelve(HISTORY);
  const games = await device.games();
  const unnamed = (game) => ({ ...game, id: game.id.split("~")[0] });
  assert.deepEqual(games.map(unnamed), HISTORY);
  assert.equal(games[0].id, "K7QM2A/1/0/breaker~ffjm1h");
  for (const file of [fileOf(HISTORY), await device.export()]) {
    assert.equal((await device.import(file)).games, 0);
  }
  await device.use(() => deleteGames(games.slice(1)));
  assert.deepEqual(await device.games(), [games[0]]);
});

test("games that were stored with one id are told apart by what they hold", async () => {
  const game = HISTORY[3];
  const others = [
    { code: "4321", guesses: ["4321"] },
    { guesses: ["1111", "1234"] },
    { guesses: [], ending: "resigned" },
    { guesses: ["1111"], ending: "resigned" },
    { peeked: true },
    { rules: { ...game.rules, rows: 8 } },
  ].map((change) => ({ ...game, ...change }));
  const seenLater = { ...game, at: game.at + 1, hinted: undefined };
  const device = new Device().shelve([game]);
  assert.equal((await device.import(fileOf([...others, seenLater]))).games, others.length);
  const games = await device.games();
  assert.equal(new Set(games.map(({ id }) => id)).size, others.length + 1);
  await device.use(() => deleteGames([games[2]]));
  assert.deepEqual(await device.games(), games.toSpliced(2, 1));
});

test("a game that one device saw in part is one game, whichever comes first", async () => {
  const whole = { ...HISTORY[8], code: "1234", guesses: ["1122", "1234"], ending: "solved" };
  const parts = [
    { code: undefined, guesses: ["1122"], ending: "unseen" },
    { guesses: ["1122"], ending: "unseen" },
    { guesses: ["1122"], ending: "out_of_time" },
  ].map((change) => ({ ...whole, ...change }));
  for (const part of parts) {
    for (const [ours, theirs] of [
      [part, whole],
      [whole, part],
    ]) {
      const device = new Device().shelve([ours]);
      assert.equal(
        (await device.import(fileOf([{ ...theirs, member: theirs === whole ? 2 : undefined }])))
          .games,
        0,
      );
      assert.deepEqual(await stories(device), [storyOf(whole)]);
    }
  }
});

test("two players of one party have a game each, even with the same rows", async () => {
  const [one, other] = [1, 2].map((member) => ({ ...HISTORY[8], member }));
  assert.equal((await new Device().shelve([one]).import(fileOf([other]))).games, 1);
});

test("an old file does not bring back a game that has ended since", async () => {
  const device = new Device().store("game:solo", SAVE);
  const file = await device.export();
  await device.play("solo", (page) => solve(page).then(page.moveOn));
  assert.deepEqual((await device.import(file)).changed, []);
  assert.deepEqual((await new Device().import(file)).changed, ["solo"]);
});

test("looking at a finished game again does not bring it back", async () => {
  const device = new Device().store("game:solo", SAVE);
  await device.play("solo", solve);
  assert.deepEqual(await stories(device), ["1234 1122,1234 solved"]);
  device.shelves.clear();
  await device.play("solo", () => {});
  assert.deepEqual(await device.games(), []);
});
