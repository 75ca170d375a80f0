import { useEffect, useMemo, useState } from "preact/hooks";
import { checkClock, clockError, dailyFacts, now } from "../../device/daily.js";
import { digest } from "../../device/digest.js";
import { values } from "../../device/values.js";
import { dayAt } from "../../game/days.js";
import { daysLeftOpen, streakOf } from "../../game/streak.js";
import { useStored } from "../../ui/hooks.js";

/** One long timer would fall behind while the device sleeps. */
const CHECK_MS = 5000;
/** Every time zone's midnight falls on a quarter of an hour. */
const QUARTER_MS = 15 * 60_000;

const readClock = () => `${dayAt(now())} ${Math.floor(now() / QUARTER_MS)}`;

/** @typedef {ReturnType<typeof useDaily>} Daily */

/**
 * The player's date, streak and days; the component renders again when any of them changes.
 * @param {import("../../game/streak.js").Attempt} [onScreen] It stands in until the history has it.
 */
export function useDaily(onScreen) {
  const [reading, setReading] = useState(readClock);
  useEffect(() => {
    // The clock may have been put right since.
    if (clockError.get()) checkClock();
    const timer = setInterval(() => setReading(readClock()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);

  return useMemo(() => {
    const [facts, time] = [dailyFacts(), now()];
    let streak = streakOf(facts, time);
    if (onScreen && !streak.days.has(onScreen.day)) {
      streak = streakOf({ ...facts, attempts: [...facts.attempts, onScreen] }, time);
    }
    const leftOpen = daysLeftOpen(streak.days, facts.offsets, time);
    return { ...streak, leftOpen, begun: facts.offsets, today: dayAt(time), time };
  }, [useStored(digest), useStored(values), useStored(clockError), reading, onScreen]);
}
