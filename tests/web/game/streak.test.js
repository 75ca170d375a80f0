import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, dayAt, hasEndedEverywhere, isDay, startOf } from "../../../web/src/game/days.js";
import { daysLeftOpen, streakOf } from "../../../web/src/game/streak.js";

const HOUR = 3600_000;
const jan = (day) => addDays("2027-01-01", day - 1);

/** A game of the code of January's `day`, at a local time such as `05T15:00-08:00`. */
function game(day, time, more) {
  const [, hours, minutes] = /([+-]\d\d):(\d\d)$/.exec(time) ?? [];
  const offset = hours && Number(hours) * 60 + Number(minutes);
  return { day: jan(day), at: Date.parse(`2027-01-${time}`), ending: "solved", offset, ...more };
}

function streak(attempts, time, counts = []) {
  const offsets = new Map(attempts.map(({ day, offset }) => [day, offset]));
  const facts = {
    attempts,
    offsets,
    counts: counts.map((one) => ({ before: 0, best: 0, ...one })),
  };
  const { current, best } = streakOf(facts, Date.parse(`2027-01-${time}`));
  return [current, best];
}

test("a date follows the device's clocks through daylight saving", () => {
  for (const [zone, day, start, hours] of [
    ["America/Los_Angeles", "2027-03-14", "2027-03-14T08:00Z", 23],
    ["America/Los_Angeles", "2027-11-07", "2027-11-07T07:00Z", 25],
    ["America/Havana", "2027-03-14", "2027-03-14T05:00Z", 23],
    ["Australia/Lord_Howe", "2027-04-04", "2027-04-03T13:00Z", 24.5],
    ["Pacific/Kiritimati", "2028-02-29", "2028-02-28T10:00Z", 24],
  ]) {
    process.env.TZ = zone;
    const [first, end] = [startOf(day), startOf(addDays(day, 1))];
    assert.deepEqual([first, (end - first) / HOUR], [Date.parse(start), hours], zone);
    const dates = [first - 1, first, end - 1, end].map((time) => dayAt(time));
    assert.deepEqual(dates, [addDays(day, -1), day, day, addDays(day, 1)], zone);
  }
  const written = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "0001-01-01", 5, null];
  assert.deepEqual(written.filter(isDay), ["2028-02-29"]);
});

test("in Los Angeles, Monday at 3 pm and Tuesday at 5 pm make a streak of 2", () => {
  const games = [game(4, "04T15:00-08:00"), game(5, "05T17:00-08:00")];
  assert.deepEqual(streak(games, "05T17:00-08:00"), [2, 2]);
  // Wednesday's code can be played until it has ended everywhere.
  assert.deepEqual(streak(games, "07T11:59Z"), [2, 2]);
  assert.deepEqual(streak(games, "07T12:00Z"), [0, 2]);
});

test("a failure or a missed day ends a run, and a late game neither mends nor ends one", () => {
  const [before, after] = [game(4, "04T23:00+01:00"), game(6, "06T00:00+01:00")];
  const between = (more) => streak([after, before, game(5, "06T09:00+01:00", more)], "07T00:00Z");
  assert.deepEqual(between(), [3, 3]);
  for (const more of [{ ending: "resigned" }, { late: true }, { ending: "unseen" }]) {
    assert.deepEqual(between(more), [1, 1]);
  }
  const late = game(7, "08T13:00Z", { late: true, ending: "resigned" });
  const flown = game(8, "08T09:00+13:00");
  assert.deepEqual(streak([after, late, flown], "08T13:00Z"), [2, 2]);
});

test("of two games of one day, from devices that were linked later, the solved one stands", () => {
  const games = [game(4, "04T09:00Z"), game(4, "04T10:00Z", { ending: "resigned", id: "x" })];
  for (const order of [games, games.toReversed()]) {
    assert.deepEqual(streak(order, "04T11:00Z"), [1, 1]);
  }
});

test("a released count carries over whole, with or without its games", () => {
  const count = { day: jan(5), streak: 400, best: 500 };
  assert.deepEqual(streak([], "06T09:00Z", [count]), [400, 500]);
  assert.deepEqual(streak([game(5, "05T20:00Z")], "06T09:00Z", [count]), [400, 500]);
  assert.deepEqual(streak([], "06T09:00Z", [{ ...count, streak: 0 }]), [0, 500]);
  // Auckland's mornings were the UTC day before, so its first date after the upgrade skips one.
  assert.deepEqual(streak([game(7, "07T09:00+13:00")], "07T09:00+13:00", [count]), [401, 500]);
  const split = { day: jan(5), streak: 1, before: 3 };
  assert.deepEqual(streak([game(4, "05T09:00Z")], "05T09:00Z", [split]), [5, 5]);
  const inTurn = [1, 2].map((one) => ({ day: jan(3 * one), streak: 3 }));
  assert.deepEqual(streak([], "06T09:00Z", inTurn), [6, 6]);
});

test("an earlier code is offered while it can count, and yesterday's while it is unfinished", () => {
  const open = (time, played, begun = []) =>
    daysLeftOpen(
      new Map(Object.entries(played).map(([day, ending]) => [jan(day), { ending }])),
      new Map(begun.map((day) => [jan(day), 0])),
      Date.parse(`2027-01-${time}`),
    );
  process.env.TZ = "Europe/Berlin";
  assert.deepEqual(open("06T12:59+01:00", { 4: "solved" }), [jan(5)]);
  assert.deepEqual(open("06T13:00+01:00", { 4: "solved" }), []);
  assert.deepEqual(open("06T23:59+01:00", {}, [4, 5]), [jan(5)]);
  for (const played of [{}, { 5: "resigned" }, { 4: "solved", 6: "resigned" }]) {
    assert.deepEqual(open("06T09:00+01:00", played), []);
  }
  process.env.TZ = "Pacific/Kiritimati";
  assert.deepEqual(open("06T01:00+14:00", { 3: "solved" }), [jan(5), jan(4)]);
});

test("no journey costs a streak or counts a date twice, and a day off at home ends it", () => {
  let seed = 28;
  const below = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  const anyZone = () => (below(105) - 48) * 15;
  let skipped = 0;
  for (let traveller = 0; traveller < 300; traveller++) {
    const facts = { attempts: [], offsets: new Map(), counts: [] };
    let [time, offset, last, run, best] = [Date.UTC(2027, 0, 1), anyZone(), "", 0, 0];
    const solve = (day) => {
      facts.attempts.splice(below(facts.attempts.length + 1), 0, {
        day,
        at: time,
        ending: "solved",
      });
      facts.offsets.set(day, offset);
      [last, run, best] = [day, run + 1, Math.max(best, run + 1)];
    };
    const someTimeOn = (day) => Date.parse(day) + (below(24 * 60) - offset) * 60_000;
    const expect = (current) => {
      const found = streakOf(facts, time);
      assert.deepEqual([found.current, found.best], [current, best], `traveller ${traveller}`);
    };
    solve(dayAt(time, offset));
    for (let step = 0; step < 30; step++) {
      const next = addDays(last, 1);
      if (below(10) === 0) {
        time = someTimeOn(addDays(next, 1));
        expect(hasEndedEverywhere(next, time) ? 0 : run);
        run = 0;
      } else {
        // They come back on what is the next day where they last played, wherever they are by then.
        time = someTimeOn(next);
        offset = [offset, anyZone(), Math.min(offset + 60, 840)][below(3)];
        // Having gone west, they find the code done, and wait for the next.
        if (dayAt(time, offset) <= last) time = someTimeOn(next);
        expect(run);
        if (dayAt(time, offset) > next) skipped++;
      }
      solve(dayAt(time, offset));
      expect(run);
      facts.attempts.push({ day: last, at: time + 1, ending: "solved" });
      expect(run);
    }
  }
  assert.ok(skipped > 100, "few journeys skipped a date");
});
