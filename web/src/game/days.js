/** Dates, written as `2026-12-25`, which compare as text. A date has one daily code everywhere. */

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** The first and the last time zone, in minutes ahead of UTC. */
const [FIRST_ZONE, LAST_ZONE] = [14 * 60, -12 * 60];

/** The date of daily code number 1. Shared results are numbered from it, so it must never change. */
export const FIRST_DAY = "2026-01-01";

/** @param {string} day One before the first has a code, but no number. */
export const numberOf = (day) =>
  day >= FIRST_DAY ? (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS + 1 : undefined;

/** @param {number} time By how many minutes this device's time is then ahead of UTC. */
export const offsetAt = (time) =>
  Math.min(Math.max(0 - new Date(time).getTimezoneOffset(), LAST_ZONE), FIRST_ZONE);

/**
 * @param {number} time
 * @param {number} [offset] By default, this device's.
 */
export const dayAt = (time, offset = offsetAt(time)) =>
  new Date(time + offset * MINUTE_MS).toISOString().slice(0, 10);

/**
 * @param {string} day
 * @param {number} count
 */
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS, 0);

/**
 * `Date.parse` alone takes 30 February.
 * @param {any} text
 * @returns {text is string}
 */
export const isDay = (text) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;

/** @param {any} offset */
export const isOffset = (offset) =>
  Number.isInteger(offset) && offset >= LAST_ZONE && offset <= FIRST_ZONE;

/** @param {string} day Its first moment on this device, which daylight saving can put at 01:00. */
export const startOf = (day) => new Date(`${day}T00:00`).getTime();

/**
 * @param {string} day
 * @param {number} time
 */
export const hasEndedEverywhere = (day, time) => day < dayAt(time, LAST_ZONE);

/**
 * @param {string} day
 * @param {number} time
 */
export const isCurrentSomewhere = (day, time) =>
  day <= dayAt(time, FIRST_ZONE) && !hasEndedEverywhere(day, time);
