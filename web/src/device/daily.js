/** The last daily code that this device finished, and the run of solved ones that ends there. */

import { stored, thisTab } from "./storage.js";

const DAY_MS = 24 * 3600 * 1000;

/**
 * The UTC day of a moment, as `2026-12-25`. Such days compare as text.
 * @param {number} time
 */
export const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * The moment at which the code after this day's comes.
 * @param {string} day
 */
export const endOf = (day) => Date.parse(day) + DAY_MS;

/** @param {string} day The last time zone is 12 hours behind UTC. */
export const hasEndedEverywhere = (day) => day < dayAt(Date.now() - DAY_MS / 2);

/** @param {string} day */
export const dayBefore = (day) => dayAt(Date.parse(day) - DAY_MS);

/**
 * @typedef {{day: string, streak: number, before?: number, best?: number} | null} LastDaily A streak
 *   of 0 means unsolved. While the day before is unfinished, `before` is the streak that led up to
 *   it. `best` outlasts its run, which the history may not have.
 */

/** @type {import("./storage.js").Stored<LastDaily>} */
export const lastDaily = stored("daily", {
  version: 1,
  parse: (saved) =>
    /^\d{4}-\d\d-\d\d$/.test(saved?.day) && Number.isSafeInteger(saved.streak) && saved.streak >= 0
      ? {
          day: String(saved.day),
          streak: saved.streak,
          ...(saved.before >= 0 && { before: Number(saved.before) }),
          ...(saved.best > 0 && { best: Number(saved.best) }),
        }
      : null,
});

/** The daily room that this tab is partway through. */
const begun = stored("dailyRoom", {
  version: 1,
  area: thisTab,
  parse: (saved) =>
    typeof saved?.id === "string" && typeof saved.day === "string"
      ? { id: String(saved.id), day: String(saved.day) }
      : null,
});

export const keepUnfinished = begun.set;

/**
 * The room to go back to, so that a reload after midnight loses nothing. It is handed out once,
 * in case the room is gone.
 * @param {string} today
 */
export function takeUnfinished(today) {
  const room = begun.get();
  begun.set(null);
  return room && room.day >= dayBefore(today) ? room.id : null;
}

/**
 * A streak stands until a whole day has passed without a solution.
 * @param {LastDaily} last
 * @param {string} day
 */
export const streakOn = (last, day) => (last && last.day >= dayBefore(day) ? last.streak : 0);

/**
 * Counts a day's game once, however often its end is seen.
 * @param {string} day
 * @param {boolean} solved
 */
export function finishDaily(day, solved) {
  const last = lastDaily.get();
  const best = Math.max(last?.best ?? 0, last?.streak ?? 0);
  if (!last || last.day < day) {
    const streak = solved ? streakOn(last, day) + 1 : 0;
    const skipped = !last || last.day < dayBefore(day);
    lastDaily.set({
      day,
      streak,
      best,
      ...(skipped && { before: streakOn(last, dayBefore(day)) }),
    });
  } else if (last.before !== undefined && day === dayBefore(last.day)) {
    // Yesterday's code, finished after today's, joins the two runs.
    const joined = solved && last.streak > 0 ? last.before + 1 : 0;
    lastDaily.set({ day: last.day, streak: last.streak + joined, best });
  }
}
