/** The streak of solved daily codes, which every screen derives from the same facts. */

import { addDays, dayAt, hasEndedEverywhere } from "./days.js";

/**
 * @typedef {Pick<import("./entry.js").Entry, "ending" | "late"> & {day: string, at?: number, id?: string}} Attempt
 *   A finished daily game. One without an id is not in the history.
 *
 * @typedef {object} Count What an earlier release kept. The history may not have its games.
 * @property {string} day The last that was finished.
 * @property {number} streak 0 if that was not solved.
 * @property {number} before If the day before it was left out, the streak that led up to that.
 * @property {number} best
 *
 * @typedef {object} Facts
 * @property {Attempt[]} attempts
 * @property {Map<string, number>} offsets From UTC, for each day on which a row was played.
 * @property {Count[]} counts
 *
 * @typedef {Map<string, Attempt>} Days
 */

/** Ten years: a stored streak is not trusted to be short. */
const LONGEST_RUN = 3660;

/**
 * @param {Count} count
 * @returns {Attempt[]}
 */
function attemptsIn({ day, streak, before }) {
  /** @type {(last: string, length: number) => Attempt[]} */
  const run = (last, length) =>
    Array.from({ length: Math.min(length, LONGEST_RUN) }, (_, back) => ({
      day: addDays(last, -back),
      ending: "solved",
    }));
  return [{ day, ending: "out_of_rows" }, ...run(day, streak), ...run(addDays(day, -2), before)];
}

/** @param {Attempt} attempt */
const worth = ({ ending, late, id }) => (late ? 0 : ending === "solved" ? 4 : 2) + (id ? 1 : 0);

/**
 * Two devices may each have played a day before they were linked. The better game stands, so that
 * linking costs neither its streak.
 * @param {Attempt[]} attempts
 * @returns {Days} In order.
 */
function byDay(attempts) {
  const finished = attempts.filter(({ ending }) => ending !== "unseen");
  finished.sort((a, b) => Date.parse(a.day) - Date.parse(b.day) || worth(a) - worth(b));
  return new Map(finished.map((attempt) => [attempt.day, attempt]));
}

/**
 * A solved day continues a run if it is the next date, or if it was solved before the next date had
 * ended where the game before was played: a journey east can skip a date. A run stands for as long
 * as the code of its next date can be played in time.
 * @param {Facts} facts
 * @param {number} now
 */
export function streakOf({ attempts, offsets, counts }, now) {
  const days = byDay([...counts.flatMap(attemptsIn), ...attempts]);
  let [run, next, offset] = [0, "", 0];
  let best = Math.max(0, ...counts.map((count) => count.best));
  for (const { day, at, ending, late } of days.values()) {
    if (late) continue;
    const continues = day === next || (at !== undefined && dayAt(at, offset) <= next);
    run = ending === "solved" ? (continues ? run : 0) + 1 : 0;
    best = Math.max(best, run);
    [next, offset] = [addDays(day, 1), offsets.get(day) ?? 0];
  }
  return { days, best, current: hasEndedEverywhere(next, now) ? 0 : run };
}

/**
 * The earlier codes to offer beside today's: one that was begun, and one that can still count.
 * @param {Days} days
 * @param {Facts["offsets"]} begun
 * @param {number} now
 */
export function daysLeftOpen(days, begun, now) {
  const today = dayAt(now);
  const yesterday = addDays(today, -1);
  // A newcomer has no streak to mend, and nor has one who failed today.
  const canMend = days.size > 0 && (days.get(today)?.ending ?? "solved") === "solved";
  return [yesterday, addDays(today, -2)].filter((day) => {
    if (days.has(day)) return false;
    if (hasEndedEverywhere(day, now)) return day === yesterday && begun.has(day);
    return canMend || begun.has(day);
  });
}
