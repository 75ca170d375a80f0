/** The days on which the daily code was played. */

import { dayAt, dayBefore, endOf } from "../../device/daily.js";

/** @import { LastDaily } from "../../device/daily.js" */
/** @import { Entry } from "../../game/entry.js" */
/** @typedef {Map<string, {solved: boolean, game?: Entry}>} Days */

/** Ten years: a stored streak is not trusted to be short. */
const LONGEST_RUN = 3660;

/**
 * The stored streak vouches for its days too, since it may be older than the history.
 * @param {Entry[]} games
 * @param {LastDaily} last
 * @returns {Days}
 */
export function daysPlayed(games, last) {
  /** @type {Days} */
  const days = new Map(last ? [[last.day, { solved: false }]] : []);
  for (const game of games) {
    if (!game.day || game.ending === "unseen" || days.get(game.day)?.solved) continue;
    days.set(game.day, { solved: game.ending === "solved", game });
  }
  let day = last?.day ?? "";
  for (let left = Math.min(last?.streak ?? 0, LONGEST_RUN); left > 0; left--) {
    days.set(day, { ...days.get(day), solved: true });
    day = dayBefore(day);
  }
  return days;
}

/**
 * @param {Days} days
 * @param {string} today
 */
export function streaks(days, today) {
  /** @type {Map<string, number>} The run that ends on each solved day. */
  const runs = new Map();
  for (const day of [...days.keys()].sort()) {
    if (days.get(day)?.solved) runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  }
  const current = runs.get(days.has(today) ? today : dayBefore(today)) ?? 0;
  return { current, best: Math.max(0, ...runs.values()) };
}

/**
 * A month's days in weeks from Monday, with null where a week runs into another month.
 * @param {string} month As `2026-12`.
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  /** @type {(string | null)[]} */
  const days = Array((new Date(first).getUTCDay() + 6) % 7).fill(null);
  for (let day = first; day.startsWith(month); day = dayAt(endOf(day))) days.push(day);
  return Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => days[week * 7 + weekday] ?? null),
  );
}
