import assert from "node:assert/strict";
import { test } from "node:test";
import { openChannel } from "../../../web/src/features/linking/channel.js";
import { LinkFailure } from "../../../web/src/features/linking/failure.js";
import { give, take } from "../../../web/src/features/linking/transfer.js";
import { settle } from "../session/fakes.js";

const SECRET = "0123456789abcdef0123456789abcdef01234567";
const VALUE = { token: SECRET, games: "Zoë 🦊 ".repeat(12_000) };
const NEVER = () => new Promise(() => {});

function seeded(seed) {
  return () => {
    seed = (seed * 48271 + 11) % 2147483647;
    return seed / 2147483647;
  };
}

/** Links two devices. `carry` says which frames arrive in place of each that is sent. */
async function link(carry, { giverAgrees, takerAgrees } = {}) {
  const seen = { frames: [], checks: [], kept: [], shares: [], packed: 0, ticks: 0 };
  const onTheWay = [];
  const channelTo = (to) =>
    openChannel((frame) => {
      seen.frames.push(frame);
      onTheWay.push(...carry(frame, to).map((carried) => [to, carried]));
    });
  const ends = { giver: channelTo("taker"), taker: channelTo("giver") };
  const person = (agrees) => ({
    agree: async (check) => seen.checks.push(check) && agrees?.(),
    onProgress: (share) => seen.shares.push(share),
  });
  const pack = async () => ++seen.packed && VALUE;
  const keep = async (value) => seen.kept.push(value);
  let outcomes;
  const hangUp = (other) => (failure) => {
    onTheWay.push(...carry(`bye ${failure.reason}`, other).map((frame) => [other, frame]));
    throw failure;
  };
  Promise.allSettled([
    give(ends.giver, person(giverAgrees), pack).catch(hangUp("taker")),
    take(ends.taker, person(takerAgrees), keep).catch(hangUp("giver")),
  ]).then((both) => {
    outcomes = both.map(({ status, reason }) => reason?.reason ?? status);
  });
  for (await settle(); !outcomes && seen.ticks < 600; await settle()) {
    if (onTheWay.length === 0 && ++seen.ticks) for (const end of Object.values(ends)) end.tick();
    for (const [to, frame] of onTheWay.splice(0)) ends[to].hear(frame);
  }
  return { outcomes, ...seen };
}

const faithfully = (frame) => [frame];
const numberOf = (frame) => Number(frame.split(" ")[1]);
const LINKED = ["fulfilled", "fulfilled"];

test("a value arrives whole and unreadable, in frames that the relay takes", async () => {
  const { outcomes, kept, checks, frames, shares, ticks } = await link(faithfully);
  assert.deepEqual([outcomes, kept, ticks], [LINKED, [VALUE], 0]);
  assert.match(checks.join(), /^(\d{6}),\1$/);
  assert.equal(shares.at(-1), 1);
  assert.ok(frames.every((frame) => frame.length <= 11_980));
  const carried = frames.map((frame) => Buffer.from(frame.split(" ")[2] ?? "", "base64"));
  assert.ok(![...frames, ...carried].some((frame) => frame.includes(SECRET)));
  assert.notEqual((await link(faithfully)).checks[0], checks[0]);
});

test("frames may be lost, repeated and overtaken", async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const random = seeded(seed);
    const late = { giver: [], taker: [] };
    const { outcomes, kept } = await link((frame, to) => {
      const chance = random();
      if (chance > 0.7) late[to].push(frame);
      return chance < 0.15 || chance > 0.85 ? [] : [frame, ...late[to].splice(0, 1)];
    });
    assert.deepEqual([outcomes, kept], [LINKED, [VALUE]], `seed ${seed}`);
  }
});

test("nothing is packed until both have agreed, however long that takes", async () => {
  for (const waiting of [{ giverAgrees: NEVER }, { takerAgrees: NEVER }]) {
    const { outcomes, packed } = await link(faithfully, waiting);
    assert.deepEqual([outcomes, packed], [undefined, 0]);
  }
});

test("a farewell reaches someone who has yet to agree", async () => {
  const giverAgrees = () => Promise.reject(new LinkFailure("refused"));
  const { outcomes } = await link(faithfully, { giverAgrees, takerAgrees: NEVER });
  assert.deepEqual(outcomes, ["refused", "refused"]);
});

test("a cut halfway keeps nothing, and both sides give up", async () => {
  let cut = false;
  const { outcomes, kept, shares } = await link((frame) => {
    cut ||= numberOf(frame) === 14;
    return cut ? [] : [frame];
  });
  assert.deepEqual([outcomes, kept], [["cut", "cut"], []]);
  assert.ok(shares.at(-1) > 0 && shares.at(-1) < 1);
});

test("a changed commitment, key or part keeps nothing", async () => {
  for (const changed of [0, 1, 2, 3, 9]) {
    const { outcomes, kept } = await link((frame, to) => {
      if (to !== "taker" || numberOf(frame) !== changed) return [frame];
      const at = frame.length - 12;
      return [frame.slice(0, at) + (frame[at] === "A" ? "B" : "A") + frame.slice(at + 1)];
    });
    assert.deepEqual([outcomes, kept], [["garbled", "garbled"], []], `message ${changed}`);
  }
});

test("parts that change places keep nothing", async () => {
  const { outcomes, kept } = await link((frame) => [
    frame.replace(/^(\d+) ([56]) /, (_, count, number) => `${count} ${11 - number} `),
  ]);
  assert.deepEqual([outcomes[1], kept], ["garbled", []]);
});

test("another key in place of the taker's shows in the check numbers", async () => {
  const other = Buffer.alloc(32, 9).toString("base64");
  const { checks } = await link(
    (frame, to) => [to === "giver" && numberOf(frame) === 0 ? `1 0 ${other}` : frame],
    { giverAgrees: NEVER, takerAgrees: NEVER },
  );
  assert.equal(new Set(checks).size, 2);
});
