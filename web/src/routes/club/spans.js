/** Runs of days, with both ends included. */

import { addDays } from "../../game/days.js";

/** @typedef {{from: string, to: string}} Span */

/** The most that the server answers about at once. */
const MOST_DAYS = 400;

/** @param {string} day From Monday to Sunday. */
export function weekOf(day) {
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return { from, to: addDays(from, 6) };
}

/** @param {string} day */
export function monthOf(day) {
  const first = (/** @type {string} */ within) => `${within.slice(0, 8)}01`;
  return { from: first(day), to: addDays(first(addDays(first(day), 31)), -1) };
}

/** @param {Span} span */
export function daysOf({ from, to }) {
  const days = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

/**
 * @param {Span} span
 * @returns {Span[]} Pieces that are short enough to ask about.
 */
export function piecesOf({ from, to }) {
  const last = addDays(from, MOST_DAYS - 1);
  if (to <= last) return [{ from, to }];
  return [{ from, to: last }, ...piecesOf({ from: addDays(last, 1), to })];
}
