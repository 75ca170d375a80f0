import assert from "node:assert/strict";
import { test } from "node:test";
import { pairingSession } from "../../../web/src/session/pairing.js";
import { FakeSocket, room, settle } from "./fakes.js";

const waiting = (id) => ({ ok: true, seat: 0, room: room({ id, phase: "waiting" }) });

async function searching() {
  const [socket, latest] = [new FakeSocket(), {}];
  const onChange = (search) => Object.assign(latest, search);
  const session = pairingSession(socket, { name: () => "Fox", onChange }, settle);
  await socket.accept();
  return { socket, latest, session };
}

test("after a lost connection it goes back to its room and asks again", async () => {
  const { socket, latest } = await searching();
  await socket.answer(waiting("OLD"));
  socket.drop();
  await socket.accept();
  await socket.answer(waiting("OLD"));
  await socket.answer(waiting("NEW"));
  assert.deepEqual(socket.names, ["room:pair", "room:join", "room:pair"]);
  assert.deepEqual([latest.link, latest.room.id], ["live", "NEW"]);
});

test("cancelling before the answer gives up the seat that it brings", async () => {
  const { socket, session } = await searching();
  session.cancel();
  await socket.answer(waiting("OLD"));
  assert.deepEqual([socket.names[1], socket.sent[1].argument], ["room:leave", { room: "OLD" }]);
});

test("it looks on if the stranger leaves, but not if they waited in vain", async () => {
  for (const [ending, asked] of [
    ["maker_left", 2],
    ["maker_absent", 1],
  ]) {
    const { socket, latest } = await searching();
    await socket.answer(waiting("K7QM2X"));
    socket.push("room:update", { seat: 0, room: room({ phase: "over", version: 9 }, { ending }) });
    assert.deepEqual([socket.sent.length, Boolean(latest.missed)], [asked, asked === 1]);
  }
});
