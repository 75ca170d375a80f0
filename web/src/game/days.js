/** Dates, written as `2026-12-25`, which compare as text. A date has one daily code everywhere. */

/** The first and the last time zone, in minutes ahead of UTC. */
const [FIRST_ZONE, LAST_ZONE] = [14 * 60, -12 * 60];

/** @param {number} time By how many minutes this device's time is then ahead of UTC. */
export const offsetAt = (time) =>
  Math.min(Math.max(0 - new Date(time).getTimezoneOffset(), LAST_ZONE), FIRST_ZONE);
