import assert from "node:assert/strict";
import { test } from "node:test";
import { onlineSession } from "../../../web/src/session/online.js";
import { FakeSocket, refusal, room, settle } from "./fakes.js";

const ROW = { type: "row:confirm", game: 1, row: 0, pegs: [1, 2, 3, 4] };
const JOINED = { ok: true, seat: 1, room: room() };

async function visit(joinAnswer = JOINED, options = {}) {
  const socket = new FakeSocket();
  const session = onlineSession(
    socket,
    { id: "K7QM2X", watch: false, name: () => "", ...options },
    async () => {},
  );
  const seen = {};
  session.subscribe((snapshot) => Object.assign(seen, snapshot));
  await socket.accept();
  if (joinAnswer) await socket.answer(joinAnswer);
  return { socket, session, seen };
}

test("a command made offline waits for the rejoin to be answered", async () => {
  const { socket, session, seen } = await visit();
  socket.drop();
  assert.equal(seen.link, "lost");
  session.send(ROW);
  await socket.accept();
  assert.deepEqual(socket.names, ["room:join", "room:join"]);
  await socket.answer(JOINED);
  assert.equal(socket.names.at(-1), "row:confirm");
  assert.equal(seen.link, "live");
});

test("a command whose ack was lost is resent, ahead of later ones", async () => {
  const { socket, session } = await visit();
  const first = session.send(ROW);
  session.send({ type: "game:resign", game: 1 });
  await settle();
  socket.drop();
  await socket.accept();
  await socket.answer(JOINED);
  await socket.answer({ ok: true });
  assert.deepEqual(await first, { ok: true });
  assert.deepEqual(socket.names.slice(1), [
    "row:confirm",
    "room:join",
    "row:confirm",
    "game:resign",
  ]);
});

test("`unavailable` is resent and other refusals are not", async () => {
  const { socket, session, seen } = await visit();
  const answer = session.send(ROW);
  await settle();
  await socket.answer(refusal("unavailable"));
  assert.equal(seen.link, "lost");
  await socket.answer(refusal("stale"));
  assert.equal((await answer).error.code, "stale");
  assert.deepEqual(socket.names.slice(1), ["row:confirm", "row:confirm"]);
  assert.equal(seen.link, "live");
});

test("it connects again after the server ends the connection, but not once closed", async () => {
  const { socket, session } = await visit();
  socket.drop({ byServer: true });
  await settle();
  assert.equal(socket.active, true);
  session.close();
  await settle();
  assert.equal(socket.active, false);
  assert.equal((await session.send(ROW)).ok, false);
});

test("an older push is ignored, yet the answer to a join replaces a newer view", async () => {
  const { socket, seen } = await visit();
  socket.push("room:update", { events: [], seat: 1, room: room({ version: 9 }) });
  socket.push("room:update", { events: [], seat: 1, room: room({ version: 8 }) });
  assert.equal(seen.view.room.version, 9);
  socket.drop();
  await socket.accept();
  await socket.answer({ ...JOINED, room: room({ version: 2 }) });
  assert.equal(seen.view.room.version, 2);
});

test("a push that overtakes the answer to a join is kept", async () => {
  const { socket, seen } = await visit(null);
  socket.push("room:update", { events: [], seat: 1, room: room({ version: 6 }) });
  await socket.answer(JOINED);
  assert.equal(seen.view.room.version, 6);
});

test("with no seat to be had it watches, and goes on watching after a drop", async () => {
  const { socket } = await visit(refusal("room_full"));
  await socket.answer({ ...JOINED, seat: null });
  socket.drop();
  await socket.accept();
  assert.deepEqual(
    socket.sent.map(({ argument }) => argument.as),
    ["player", "spectator", "spectator"],
  );
});

test("a leave that is resent enters the room neither to play nor to watch", async () => {
  const { socket, session } = await visit();
  session.send({ type: "room:leave" });
  await settle();
  socket.drop();
  await socket.accept();
  assert.deepEqual(socket.names, ["room:join", "room:leave", "room:leave"]);
});

test("a leave that waits for the connection says so, and can be taken back", async () => {
  const { socket, session, seen } = await visit();
  socket.drop();
  const left = session.send({ type: "room:leave" });
  await settle();
  assert.equal(seen.leaving, true);
  session.stay();
  assert.equal(seen.leaving, false);
  await socket.accept();
  await socket.answer(JOINED);
  assert.deepEqual([(await left).ok, socket.names], [false, ["room:join", "room:join"]]);

  session.send({ type: "room:leave" });
  await settle();
  assert.deepEqual([seen.leaving, socket.names.at(-1)], [true, "room:leave"]);
});

test("a seat is asked for under the settings shown, and other ones lead to the entrance", async () => {
  const [shown, changed] = [{ clock: null }, { clock: 1 }];
  const stale = refusal("stale", "settings_changed");
  const { socket, session, seen } = await visit(stale, { agreed: shown });
  await socket.answer({ ok: true, seat: null, room: room({ upcoming: changed }) });
  assert.deepEqual([seen.view, seen.link, seen.problem], [null, "live", stale.error]);
  session.enter("player", seen.entrance.room.upcoming);
  await socket.answer(JOINED);
  const named = socket.sent.map(({ argument }) => argument.settings);
  assert.deepEqual([named, seen.view.seat, seen.problem], [[shown, undefined, changed], 1, null]);
});

test("a leave made offline lets the row before it through", async () => {
  const { socket, session } = await visit();
  socket.drop();
  session.send(ROW);
  session.send({ type: "room:leave" });
  await socket.accept();
  await socket.answer(JOINED);
  await socket.answer({ ok: true });
  assert.deepEqual(socket.names, ["room:join", "room:join", "row:confirm", "room:leave"]);
});

for (const error of [refusal("not_found"), refusal("unavailable", "room_damaged")]) {
  test(`a join refused as ${error.error.reason} is not tried again`, async () => {
    const { socket, seen } = await visit(error);
    assert.deepEqual([seen.link, seen.problem, socket.sent.length], ["refused", error.error, 1]);
  });
}

test("the draft is sent again for a newcomer, until its row is confirmed", async () => {
  const { socket, session } = await visit();
  const drafts = () => socket.names.filter((name) => name === "row:draft").length;
  session.send({ type: "row:draft", game: 1, row: 0, pegs: [1, null, null, null] });
  socket.push("room:presence", { online: [true, true], spectators: 1 });
  assert.equal(drafts(), 2);
  socket.push("room:update", { events: [], seat: 1, room: room({ version: 6 }, { rows: [{}] }) });
  socket.push("room:presence", { online: [true, true], spectators: 2 });
  assert.equal(drafts(), 2);
});

test("a race sends no drafts, since nobody may see them", async () => {
  const { socket, session } = await visit({
    ...JOINED,
    room: room({ settings: { mode: "race" } }),
  });
  session.send({ type: "row:draft", game: 1, row: 0, pegs: [1, null, null, null] });
  socket.push("room:presence", { online: [true, true], spectators: 1 });
  assert.deepEqual(socket.names, ["room:join"]);
});

test("a relayed draft does not follow into the next game", async () => {
  const { socket, seen } = await visit({ ...JOINED, seat: 0 });
  socket.push("room:draft", { board: 0, row: 0, pegs: [3, null, null, null] });
  assert.deepEqual(seen.view.boards[0].draft.pegs, [3, null, null, null]);
  socket.push("room:update", { events: [], seat: 0, room: room({ version: 6, game: 2 }) });
  assert.equal(seen.view.boards[0].draft, null);
});

test("a tab that wakes up catches up on what it missed", async () => {
  const { socket, session, seen } = await visit();
  session.refresh();
  await socket.answer({ ...JOINED, room: room({ version: 12 }) });
  assert.equal(seen.view.room.version, 12);
});

test("a refused leave keeps the seat", async () => {
  const { socket, session } = await visit();
  session.send({ type: "room:leave" });
  await settle();
  await socket.answer(refusal("rate_limited"));
  assert.equal(socket.sent.at(-1).argument.as, "player");
});

test("a reaction awaits no answer, and is not kept for after a reconnection", async () => {
  const { socket, session } = await visit();
  session.react("wow");
  assert.deepEqual(socket.sent.at(-1), { name: "room:react", argument: { reaction: "wow" } });
  socket.drop();
  session.react("clap");
  await socket.accept();
  await socket.answer(JOINED);
  assert.deepEqual(socket.names, ["room:join", "room:react", "room:join"]);
});

test("a patch is to the last push, even one that was too old to show", async () => {
  const { socket, seen } = await visit();
  const old = room({ version: 4, decided: true }, { rows: [{ pegs: [1, 1, 1, 1] }] });
  const untouched = structuredClone(old);
  socket.push("room:update", { events: [], seat: 0, room: old });
  socket.push("room:patch", { events: [], room: { version: [5], decided: [], host: [null] } });
  assert.equal(seen.view.room.host, 0);
  const boards = { 0: { rows: { 1: [{ pegs: [2, 2, 2, 2] }] } } };
  socket.push("room:patch", { events: [], room: { version: [6], may: [["game:next"]], boards } });
  const rows = [{ pegs: [1, 1, 1, 1] }, { pegs: [2, 2, 2, 2] }];
  assert.deepEqual(seen.view.room, room({ version: 6, host: null, may: ["game:next"] }, { rows }));
  assert.equal(seen.view.seat, 0);
  assert.deepEqual(old, untouched);
});
