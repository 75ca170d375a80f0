/**
 * The player's stars on the ladder. Each best try is a value of its own, `ladder/STAGE/STARS`, so
 * no other device and no file can take a star away.
 */

import { derived } from "./storage.js";
import { addValues, values } from "./values.js";

/** Home needs only this of game/ladder.js, which a first visit does without. */
export const STAGE_COUNT = 60;

export const ladder = derived([values], () => {
  /** @type {number[]} By stage number. */
  const stars = Array(STAGE_COUNT + 1).fill(0);
  let latest = { number: 0, at: 0 };
  for (const [name, { at }] of Object.entries(values.get())) {
    const [, number, count] = /^ladder\/([1-9]\d*)\/([123])$/.exec(name)?.map(Number) ?? [];
    if (!(number <= STAGE_COUNT)) continue;
    stars[number] = Math.max(stars[number], count);
    if (at >= latest.at) latest = { number, at };
  }
  const total = stars.reduce((sum, count) => sum + count);
  return { stars, total, next: nextStage(stars, latest.number) };
});

/**
 * The first unsolved stage after this one, going round; or else the first that lacks a star.
 * @param {number[]} stars
 * @param {number} after
 */
export function nextStage(stars, after) {
  const onward = stars.slice(1).map((_, step) => ((after + step) % STAGE_COUNT) + 1);
  return onward.find((number) => !stars[number]) ?? onward.find((number) => stars[number] < 3);
}

/**
 * @param {number} number
 * @param {number} stars
 */
export function awardStars(number, stars) {
  if (stars > ladder.get().stars[number]) addValues([[`ladder/${number}/${stars}`, true]]);
}
