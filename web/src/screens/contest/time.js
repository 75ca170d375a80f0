/** @param {number} seconds */
const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * Time left. It rounds up, so that 0:00 means that there is none.
 * @param {number} ms
 */
export const countdownText = (ms) => minutesAndSeconds(Math.ceil(ms / 1000));

/**
 * Time taken, to the tenth of a second.
 * @param {number} ms
 */
export const stopwatchText = (ms) =>
  `${minutesAndSeconds(Math.floor(ms / 1000))}.${Math.floor(ms / 100) % 10}`;
