/** The page's sync against a real server, whose address test_page_sync.py gives as PEGBREAK_URL. */

import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { io } from "socket.io-client";
import { markHinted } from "../../../web/src/device/hinted.js";
import { addGames, allGames, deleteGames } from "../../../web/src/device/history.js";
import { prefer, preferences } from "../../../web/src/device/preferences.js";
import { markPuzzle, puzzles } from "../../../web/src/device/puzzles.js";
import { eraseRecord, records } from "../../../web/src/device/records.js";
import { shareHeld } from "../../../web/src/device/releasedGames.js";
import { otherGames, saves } from "../../../web/src/device/saves.js";
import { saveIn, takeUp } from "../../../web/src/device/syncedSaves.js";
import { changeSyncState } from "../../../web/src/device/syncState.js";
import { hash } from "../../../web/src/game/hash.js";
import { replay } from "../../../web/src/game/replay.js";
import { exchange, isEmpty, outbox } from "../../../web/src/session/exchange.js";
import { Device } from "./devices.js";

const HISTORY = JSON.parse(readFileSync(new URL("../../fixtures/history-1.json", import.meta.url)));
const LOST = { ok: false, error: { code: "unavailable", reason: "no_answer" } };
const sockets = [];

afterEach(() => {
  for (const socket of sockets.splice(0)) socket.close();
});

class Phone extends Device {
  constructor() {
    super();
    this.becomeUnknown();
  }

  /** To the page, this is just like a server that has lost its store. */
  becomeUnknown() {
    const auth = { token: randomUUID().replaceAll("-", "") };
    this.socket = io(process.env.PEGBREAK_URL, { auth, forceNew: true, transports: ["websocket"] });
    sockets.push(this.socket);
  }

  ask = (name, argument = {}) => this.socket.timeout(10_000).emitWithAck(name, argument);

  async do(name, argument) {
    const answer = await this.ask(name, argument);
    assert.ok(answer.ok, JSON.stringify(answer));
    return answer;
  }

  async link(other) {
    const next = (phone, push) => new Promise((heard) => phone.socket.once(push, heard));
    const checks = [this, other].map((phone) => next(phone, "link:check"));
    const code = Array.from({ length: 10 }, () => randomInt(2, 10)).join("");
    await this.do("link:open", { code });
    await other.do("link:join", { code });
    await Promise.all(checks);
    const done = [this, other].map((phone) => next(phone, "link:done"));
    for (const phone of [this, other]) await phone.do("link:confirm");
    await Promise.all(done);
  }

  sync = (ask = this.ask, playing = false) =>
    this.use(() => exchange(ask, { playing, sharing: true }));

  /** Plays these pegs, or else the code. */
  row = (pegs) =>
    this.play("solo", async (page) => {
      page.moveOn();
      const { game, board } = replay(saves.solo.get());
      const row = board.rows.length;
      await page.send({ type: "row:confirm", game, row, pegs: pegs ?? board.code });
    });

  async playInRoom() {
    const { room } = await this.do("room:create", { settings: { mode: "solo" } });
    const heard = async () => (await this.onServer()).some(({ id }) => id.startsWith(room.id));
    await this.do("game:resign", { game: 1 });
    await this.do("room:leave", { room: room.id });
    while (!(await heard()));
    return room.id;
  }

  onServer = async () => (await this.do("history:list")).games;
  rows = () => this.use(() => saves.solo.get()?.log.map(({ command }) => command.pegs.join("")));
}

async function linked() {
  const phones = [new Phone(), new Phone()];
  await phones[0].link(phones[1]);
  return phones;
}

async function settle(...phones) {
  for (const phone of [...phones, ...phones]) assert.equal(await phone.sync(), undefined);
}

const storyOf = ({ id, guesses }) => `${id.split("/")[0]} ${guesses}`;
const stories = async (phone) => (await phone.games()).map(storyOf).sort();
const MISS = [1, 1, 1, 1];

/** Makes codes, ids and the choices of the test follow from a seed. */
function seeded(context, seed) {
  let draws = 0;
  const random = (limit) => hash(`${seed}/${draws++}`) % limit;
  context.mock.method(crypto, "getRandomValues", (array) => array.map(() => random(2 ** 32)));
  return random;
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 6); seed++) {
  test(`three devices agree after any play, deletion, linking and loss: seed ${seed}`, async (context) => {
    const random = seeded(context, seed);
    const pick = (things) => things[random(things.length)];
    const phones = [new Phone(), new Phone(), new Phone()];
    const [files, undoable] = [[], []];
    /** The story of each id that any device has shown, and the ids that a player has deleted. */
    const [shown, deleted, rooms] = [new Map(), new Set(), new Set()];

    async function flakySync(phone) {
      const cut = { at: random(8), arrives: random(2) };
      await phone.sync(async (name, argument) => {
        if (cut.at-- > 0) return phone.ask(name, argument);
        if (cut.arrives) await phone.ask(name, argument);
        return LOST;
      }, random(2));
    }

    const steps = {
      row: (phone) => phone.row([1, 2, 3, 4].map(() => 1 + random(6))),
      solve: (phone) => phone.row(),
      room: async (phone) => rooms.add(await phone.playInRoom()),
      async remove(phone) {
        const games = (await phone.use(allGames)).filter(() => random(3) === 0);
        await phone.use(() => deleteGames(games));
        for (const { id } of games) deleted.add(id);
        undoable.push({ phone, games });
      },
      async undo() {
        const { phone, games } = undoable.pop() ?? {};
        await phone?.use(() => addGames(games, { revive: true }));
      },
      export: async (phone) => files.push(await phone.export()),
      import: (phone) => files.length > 0 && phone.import(pick(files)),
      link: (phone) => phone.link(pick(phones.filter((other) => other !== phone))),
      name: (phone) => phone.use(() => prefer({ name: `Name ${random(99)}` })),
      erase: (phone) => phone.use(() => records.get().map(eraseRecord)),
      puzzle: (phone) =>
        phone.use(() => markPuzzle({ level: "easy", number: 1 + random(9) }, ["solved"])),
    };
    const choices = [...Object.values(steps), steps.solve, ...Array(6).fill(flakySync)];

    async function look() {
      for (const phone of phones) {
        const games = await phone.games();
        for (const game of games) shown.set(game.id, storyOf(game));
      }
    }

    for (let step = 0; step < 50; step++) {
      await pick(choices)(pick(phones));
      await look();
    }
    await phones[0].link(phones[1]);
    await phones[1].link(phones[2]);
    await settle(...phones);
    await look();

    const kept = new Set([...shown].flatMap(([id, story]) => (deleted.has(id) ? [] : story)));
    const stateOf = (phone) =>
      phone.use(async () => ({
        games: await allGames(),
        records: records.get(),
        puzzles: puzzles.get().solved.toSorted(),
        name: preferences.get().name,
        sent: isEmpty(await outbox()),
      }));
    const first = await stateOf(phones[0]);
    assert.deepEqual(first.games.map(storyOf).sort(), [...kept].sort());
    assert.ok(first.sent && [...rooms].every((room) => [...shown.values()].includes(`${room} `)));
    const fresh = new Phone();
    await fresh.link(phones[2]);
    await fresh.sync();
    for (const phone of [...phones, fresh]) assert.deepEqual(await stateOf(phone), first);
  });
}

test("a server that has lost the log is filled again, in messages that fit", async () => {
  const phone = new Phone();
  const long = { ...HISTORY[6], player: "🦉".repeat(40), opponent: "🦊".repeat(40) };
  const games = Array.from({ length: 700 }, (_, at) => ({
    ...long,
    id: `L${at}/1/0/breaker~x`,
    at,
  }));
  await phone.use(() => addGames(games).then(() => prefer({ name: "Owl" })));
  await phone.use(async () => deleteGames(await allGames(1)));
  await phone.sync();
  phone.becomeUnknown();
  const other = new Phone();
  await other.use(() => addGames(games.slice(-1)));
  await phone.link(other);
  await settle(phone, other);
  assert.equal((await other.games()).length, 699);
  assert.equal(await other.use(() => preferences.get().name), "Owl");
});

test("a game that the server won't take holds up no other, and waits", async () => {
  const phone = new Phone();
  await phone.use(() => addGames([...HISTORY, { ...HISTORY[3], id: "BAD", kind: "none" }]));
  assert.equal((await phone.sync()).code, "invalid");
  assert.equal((await phone.onServer()).length, HISTORY.length);
  assert.equal((await phone.use(outbox)).games.length, 1);
});

test("a release's history goes only after a yes, and gives way to the server's own", async () => {
  const [old, other] = await linked();
  await old.playInRoom();
  const [{ mode, ...ran }] = await old.onServer();
  const record = { rules: ran.rules, maker: "person", row: 9 };
  old.shelve([...HISTORY, { ...ran, id: ran.id.split("~")[0] }]);
  old.store("records", { best: [record] }).store("preferences", { theme: "dark" });
  await other.use(() => prefer({ leftHanded: true }));
  await settle(old, other);
  assert.deepEqual([await other.games(), await other.use(records.get)], [[{ ...ran, mode }], []]);
  await old.use(shareHeld);
  await settle(old, other);
  assert.equal((await other.games()).length, HISTORY.length + 1);
  for (const phone of [old, other]) {
    const { theme, leftHanded } = await phone.use(preferences.get);
    assert.deepEqual([await phone.use(records.get), theme, leftHanded], [[record], "dark", true]);
  }
});

test("a release's game that was deleted here is deleted when another device uploads it", async () => {
  const [one, other] = (await linked()).map((phone) => phone.shelve([HISTORY[3]]));
  await one.use(async () => deleteGames(await allGames()));
  await other.use(shareHeld);
  await settle(other, one);
  await other.sync();
  assert.deepEqual([await one.games(), await other.games()], [[], []]);
});

test("the later choice wins, whichever device reaches the server first", async () => {
  const [one, other] = await linked();
  await one.use(() => prefer({ theme: "dark", name: "Owl" }));
  for (const now = Date.now(); Date.now() === now; );
  await other.use(() => prefer({ theme: "light", sound: false }));
  await settle(one, other);
  const { theme, name, sound } = await one.use(preferences.get);
  assert.deepEqual([theme, name, sound], ["light", "Owl", true]);
});

test("what is played on a device that keeps it to itself leaves no trace on the server", async (context) => {
  seeded(context, "private");
  const phone = new Phone();
  await phone.use(() => changeSyncState({ deviceOnly: true }));
  for (const pegs of [undefined, undefined, MISS]) await phone.row(pegs);
  await phone.use(async () => {
    markPuzzle({ level: "easy", number: 1 }, ["solved"]);
    for (const key of ["local-1a/1/0", "try-1a/1/0", "position-1"]) markHinted(key);
    eraseRecord(records.get()[0]);
    await deleteGames(await allGames(1));
  });
  await phone.playInRoom();
  await phone.sync();
  const { games, deleted, values } = await phone.do("history:list");
  assert.deepEqual([games.map(({ kind }) => kind), deleted, values], [["room"], [], []]);
  await phone.use(() => changeSyncState({ deviceOnly: false }));
  await phone.sync();
  assert.equal((await phone.onServer()).length, 2);
});

test("a forgotten player's devices drop their copies, but not what is played later", async () => {
  const [one, other] = await linked();
  await one.row();
  await one.use(() => prefer({ name: "Owl" }));
  await settle(one, other);
  await other.row();
  await one.do("player:forget");
  const { forgotten } = await one.do("history:list");
  while (Date.now() <= forgotten);
  const late = { ...HISTORY[3], at: Date.now() };
  await other.use(() => addGames([late]));
  await settle(one, other);
  for (const phone of [one, other]) {
    assert.deepEqual(await stories(phone), [storyOf(late)]);
    assert.equal(await phone.use(() => preferences.get().name), "");
  }

  for (const synced of [true, false]) {
    const newcomer = new Phone();
    await newcomer.use(() => addGames([{ ...HISTORY[3], id: `N${synced}/1/0/breaker~x` }]));
    await newcomer.use(() => markPuzzle({ level: "easy", number: synced ? 1 : 2 }, ["solved"]));
    if (synced) await newcomer.sync();
    await newcomer.link(one);
    await settle(newcomer, one);
  }
  assert.equal((await one.games()).length, 3);
  assert.equal(await one.use(() => puzzles.get().solved.length), 2);
});

test("a game under way goes on on a device that has finished one, and back again", async (context) => {
  seeded(context, "follows");
  const [one, other] = await linked();
  await one.row(MISS);
  await other.row();
  await settle(one, other);
  assert.deepEqual(await other.rows(), ["1111"]);
  await other.row([2, 2, 2, 2]);
  await settle(other, one);
  assert.deepEqual(await one.rows(), ["1111", "2222"]);
  await one.row();
  await settle(one, other);
  assert.equal(await other.use(() => replay(saves.solo.get()).board.ending), "solved");
  assert.equal((await other.games()).length, 2);
});

test("two games under way lose neither, nor does one that goes two ways", async (context) => {
  seeded(context, "parts");
  const [one, other] = await linked();
  const switchOver = (phone) => phone.use(() => takeUp("solo", otherGames.get()[0].name));
  const offered = (phone) =>
    phone.use(() => otherGames.get().map(({ name }) => saveIn("solo", name).log.length));
  await one.row(MISS);
  await other.row([2, 2, 2, 2]);
  await settle(one, other);
  assert.deepEqual([await one.rows(), await other.rows()], [["1111"], ["2222"]]);
  await switchOver(other);
  await settle(other, one);
  assert.deepEqual([await other.rows(), await offered(other)], [["1111"], [1]]);

  await one.row([3, 3, 3, 3]);
  await other.row([4, 4, 4, 4]);
  await settle(one, other);
  assert.deepEqual(
    [await offered(one), await other.rows()],
    [
      [2, 1],
      ["1111", "4444"],
    ],
  );
  await switchOver(other);
  assert.deepEqual(await other.rows(), ["1111", "3333"]);
});
