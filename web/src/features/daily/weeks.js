import { addDays } from "../../game/days.js";

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/**
 * A month's days in weeks from Monday, with null where a week runs into another month.
 * @param {string} month As `2026-12`.
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  /** @type {(string | null)[]} */
  const days = Array((new Date(first).getUTCDay() + 6) % 7).fill(null);
  for (let day = first; day.startsWith(month); day = addDays(day, 1)) days.push(day);
  return Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => days[week * 7 + weekday] ?? null),
  );
}
