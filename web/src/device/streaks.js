/** The days on which the daily code was played. */

import { dayBefore } from "./daily.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { LastDaily } from "./daily.js" */
/** @typedef {Map<string, {solved: boolean, game?: Entry}>} Days */

/** Ten years: a stored streak is not trusted to be short. */
const LONGEST_RUN = 3660;

/**
 * The days in the history, and those of each stored streak, which may be older than it.
 * @param {Entry[]} games
 * @param {...LastDaily} stored
 * @returns {Days}
 */
export function daysPlayed(games, ...stored) {
  const runs = stored.filter((last) => last !== null);
  /** @type {Days} */
  const days = new Map(runs.map(({ day }) => [day, { solved: false }]));
  for (const game of games) {
    if (!game.day || game.ending === "unseen" || days.get(game.day)?.solved) continue;
    days.set(game.day, { solved: game.ending === "solved", game });
  }
  for (let { day, streak } of runs) {
    for (let left = Math.min(streak, LONGEST_RUN); left > 0; left--) {
      days.set(day, { ...days.get(day), solved: true });
      day = dayBefore(day);
    }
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
 * Two devices' streaks as one. Days played on each in turn make a single run.
 * @param {Entry[]} games Of both.
 * @param {LastDaily} ours
 * @param {LastDaily} theirs
 * @returns {LastDaily}
 */
export function joinStreaks(games, ours, theirs) {
  const later = theirs && (!ours || theirs.day > ours.day) ? theirs : ours;
  if (!later) return null;
  const { day } = later;
  const days = daysPlayed(games, ours, theirs);
  const { current, best } = streaks(days, day);
  const eve = dayBefore(day);
  return {
    day,
    streak: current,
    best: Math.max(best, ours?.best ?? 0, theirs?.best ?? 0),
    ...(!days.has(eve) && { before: Math.max(later.before ?? 0, streaks(days, eve).current) }),
  };
}
