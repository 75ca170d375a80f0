import assert from "node:assert/strict";
import { test } from "node:test";
import {
  adoptKeyring,
  allTokens,
  deviceToken,
  isKeyring,
  keyring,
} from "../../../web/src/device/identity.js";
import { findDailyRoom, lookInto } from "../../../web/src/session/seats.js";
import { refusal } from "../session/fakes.js";

/** A browser of its own. Calling it runs something there. */
function newDevice() {
  const items = new Map();
  const area = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return (action) => {
    globalThis.localStorage = area;
    return action();
  };
}

function devicesOnline(count) {
  const devices = Array.from({ length: count }, newDevice);
  return [devices, devices.map((device) => device(deviceToken))];
}

function link(from, to) {
  const given = JSON.parse(JSON.stringify(from(keyring)));
  assert.ok(isKeyring(given));
  to(() => adoptKeyring(given));
}

/** Stands in for a connection to a server that answers like this. */
const server = (answer) => (token, exchange) =>
  exchange({ timeout: () => ({ emitWithAck: async (name) => answer(token, name) }) });

const seating = (...tokens) =>
  server((token) => ({ ok: true, seat: tokens.includes(token) ? tokens.indexOf(token) : null }));

const tokenIn = async (device, connect, party) =>
  (await device(() => lookInto([{ id: "K7QM2X", party }], connect)))[0].token;

test("each device keeps its seat in a shared room, however often and whichever way they link", async () => {
  const [[first, second], [a, b]] = devicesOnline(2);
  for (const [from, to] of [
    [first, second],
    [first, second],
    [second, first],
    [first, second],
  ]) {
    link(from, to);
    assert.equal(await tokenIn(first, seating(a, b)), a);
    assert.equal(await tokenIn(second, seating(a, b)), b);
    assert.equal(await tokenIn(second, seating(a)), a);
    assert.equal(await tokenIn(second, seating()), a);
  }
  assert.equal(await tokenIn(first, seating(b)), b);
  assert.deepEqual(
    [first(allTokens), second(allTokens)],
    [
      [a, b],
      [b, a],
    ],
  );
});

test("seats pass along a chain of three", async () => {
  const [[first, second, third], tokens] = devicesOnline(3);
  link(first, second);
  link(second, third);
  for (const token of tokens) assert.equal(await tokenIn(third, seating(token)), token);
  assert.equal(await tokenIn(third, seating(...tokens)), tokens[2]);
  assert.equal(await tokenIn(third, seating()), tokens[0]);
});

test("a new device has one token after linking, and no device has more than eight", () => {
  const [[hub, ...others], tokens] = devicesOnline(11);
  const unused = newDevice();
  link(hub, unused);
  assert.deepEqual(unused(allTokens), [tokens[0]]);
  for (const other of others) link(other, hub);
  assert.deepEqual(hub(allTokens), [tokens[0], ...tokens.slice(-7)]);
  for (const given of [null, { main: tokens[0] }, { main: "short", tokens }])
    assert.equal(isKeyring(given), false);
});

test("a party's place, a lost seat and an unanswered look each count", async () => {
  const [[first, second], [a, b]] = devicesOnline(2);
  link(first, second);
  const answering = (own, main) => server((token) => (token === b ? own : main));
  const [seated, unseated] = [0, null].map((seat) => ({ ok: true, seat }));
  const host = server((token, name) => ({
    ok: true,
    role: name === "party:look" && token === b ? "host" : null,
  }));
  assert.equal(await tokenIn(second, host, true), b);
  assert.equal(await tokenIn(second, answering({ ...unseated, lost: "claimed" }, unseated)), b);
  assert.equal(await tokenIn(second, answering({ ...unseated, lost: "moved" }, seated)), a);
  assert.equal(await tokenIn(second, answering(refusal("unavailable"), seated)), b);
  const tooMany = refusal("rate_limited", "too_many_failed_joins");
  assert.equal(await tokenIn(second, answering(tooMany, seated)), a);
});

test("today's code goes on where it was begun, and tomorrow's is the main token's", async (context) => {
  const [[first, second], [a, b]] = devicesOnline(2);
  link(first, second);
  const begunBy = async (...tokens) => {
    const connect = server((id) => ({
      ok: true,
      seat: 0,
      room: { id, boards: [{ rows: tokens.includes(id) ? [{}] : [] }] },
    }));
    return (await second(() => findDailyRoom("", connect))).room.id;
  };
  assert.deepEqual(
    [await begunBy(), await begunBy(a), await begunBy(b), await begunBy(a, b)],
    [a, a, b, b],
  );
  const tomorrow = Date.now() + 24 * 3600 * 1000;
  context.mock.method(Date, "now", () => tomorrow);
  assert.equal(await begunBy(b), a);
});
