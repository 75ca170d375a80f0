/** What this device knows of the player's daily codes, and what time it is. */

import { dayAt, isCurrentSomewhere, isDay, isOffset, offsetAt } from "../game/days.js";
import { digest } from "./digest.js";
import { stored } from "./storage.js";
import { readValue, setValue, valuesUnder } from "./values.js";

/** @import { Count, Facts } from "../game/streak.js" */

const CLOCK_PATIENCE_MS = 3000;

/** What to add to the device's clock. It is 0 unless that shows a date which is current nowhere. */
export const clockError = stored("clockError", {
  version: 1,
  parse: (saved) => (Number.isSafeInteger(saved) ? Number(saved) : 0),
});

export const now = () => Date.now() + clockError.get();

/** Compares the clock with the server's. Without an answer, the last correction stays. */
export function checkClock() {
  const asking = fetch("/api/server").then(async (response) => {
    const { now: time } = await response.json();
    clockError.set(isCurrentSomewhere(dayAt(Date.now()), time) ? 0 : time - Date.now());
  });
  const impatience = new Promise((resolve) => setTimeout(resolve, CLOCK_PATIENCE_MS));
  return Promise.race([asking.catch(() => {}), impatience]);
}

/**
 * Notes that a day's code is begun, and in which time zone. Of two, the later leaves more time.
 * @param {string} day
 */
export function noteZone(day) {
  const [name, here] = [`daily/offset/${day}`, offsetAt(now())];
  const noted = readValue(name);
  setValue(name, isOffset(noted) ? Math.min(noted, here) : here);
}

/**
 * @param {any} saved
 * @returns {Count[]} None if it is damaged.
 */
function countIn(saved) {
  const { day, streak, before = 0, best = 0 } = saved ?? {};
  const isSound = [streak, before, best].every((one) => Number.isSafeInteger(one) && one >= 0);
  return isDay(day) && isSound ? [{ day, streak, before, best }] : [];
}

/**
 * An earlier release's streak as a value. Each device's has its own name, so none replaces another.
 * @param {any} saved
 * @returns {[string, Count][]}
 */
export const releasedStreak = (saved) =>
  countIn(saved).map((count) => [`daily/count/${Object.values(count).join("/")}`, count]);

/**
 * The game that a tab of an earlier release was partway through. Its days were UTC's.
 * @param {any} saved
 * @returns {[string, number][]}
 */
export const releasedRoom = ({ day }) => (isDay(day) ? [[`daily/offset/${day}`, 0]] : []);

/** @returns {Facts} */
export const dailyFacts = () => ({
  attempts: digest.get().dailies.filter(({ day }) => isDay(day)),
  offsets: new Map(valuesUnder("daily/offset/").filter(([, offset]) => isOffset(offset))),
  counts: valuesUnder("daily/count/").flatMap(([, saved]) => countIn(saved)),
});
