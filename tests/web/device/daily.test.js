import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dayAt,
  endOf,
  finishDaily,
  keepUnfinished,
  lastDaily,
  streakOn,
  takeUnfinished,
} from "../../../web/src/device/daily.js";

test("days are UTC days", () => {
  assert.equal(dayAt(Date.parse("2026-12-31T23:30:00-01:00")), "2027-01-01");
  assert.equal(dayAt(endOf("2028-02-28") - 1), "2028-02-28");
  assert.equal(dayAt(endOf("2028-02-28")), "2028-02-29");
});

test("a streak grows once a day, and ends with a miss or a gap", () => {
  lastDaily.set(null);
  for (const [day, solved, streak] of [
    ["2026-12-31", true, 1],
    ["2027-01-01", true, 2],
    ["2027-01-01", true, 2],
    ["2026-12-30", false, 2],
    ["2027-01-02", false, 0],
    ["2027-01-03", true, 1],
    ["2027-01-05", true, 1],
  ]) {
    finishDaily(day, solved);
    assert.equal(lastDaily.get().streak, streak, day);
  }
});

test("yesterday's code, finished after today's, joins the two runs once", () => {
  for (const [solved, streak] of [
    [true, 5],
    [false, 1],
  ]) {
    lastDaily.set({ day: "2027-01-03", streak: 3 });
    finishDaily("2027-01-05", true);
    finishDaily("2027-01-04", solved);
    finishDaily("2027-01-04", true);
    assert.deepEqual(lastDaily.get(), { day: "2027-01-05", streak, best: 3 });
  }
});

test("a streak stands through the day after its last", () => {
  const days = ["2027-01-05", "2027-01-06", "2027-01-07"];
  const streaks = days.map((day) => streakOn({ day: days[0], streak: 4 }, day));
  assert.deepEqual(streaks, [4, 4, 0]);
});

test("an unfinished code is gone back to once, until the end of the next day", () => {
  const room = { id: "K7QM2X", day: "2027-01-05" };
  keepUnfinished(room);
  assert.deepEqual([takeUnfinished("2027-01-06"), takeUnfinished("2027-01-06")], [room.id, null]);
  keepUnfinished(room);
  assert.equal(takeUnfinished("2027-01-07"), null);
});
