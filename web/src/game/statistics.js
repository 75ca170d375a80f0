/** What a history adds up to. Every list of games here has the newest first. */

import { makerPoints } from "./points.js";
import { isDigits, symbolsOf } from "./rules.js";

/** @import { Entry } from "./entry.js" */
/** @import { Rules } from "./types.js" */

/** By pegs and symbols, with repeats and classic scoring: see docs/solver.md. */
const SOLVER_MEANS = /** @type {Record<string, number | undefined>} */ ({
  "3x4": 3.25,
  "3x6": 3.98,
  "3x8": 4.68,
  "4x4": 3.54,
  "4x6": 4.34,
  "4x7": 4.68,
  "4x8": 5.04,
  "5x6": 4.76,
  "5x8": 5.48,
  "6x6": 5.19,
  "6x8": 5.94,
});
const BULLS_AND_COWS_MEAN = 5.21;

const TREND_STEPS = 10;

/** @param {Rules} rules */
export function solverMean(rules) {
  if (rules.strict) return undefined;
  if (isDigits(rules) && rules.pegs === 4) return BULLS_AND_COWS_MEAN;
  const plain = rules.repeats && rules.scoring === "classic";
  return plain ? SOLVER_MEANS[`${rules.pegs}x${symbolsOf(rules).length}`] : undefined;
}

/**
 * @template {Entry} Game
 * @template Key
 * @param {Game[]} games
 * @param {(game: Game) => Key} keyOf
 * @returns {[Key, Game[]][]} The largest group first.
 */
export function grouped(games, keyOf) {
  /** @type {Map<Key, Game[]>} */
  const groups = new Map();
  for (const game of games) {
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups].sort(([, one], [, other]) => other.length - one.length);
}

/** @param {Entry} game Whether it shows how well its breaker did. */
export const isPlayedOut = ({ role, ending }) =>
  role === "breaker" && ending !== "unseen" && !ending.startsWith("maker_");

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * How the player does as the breaker. Games with a peek or hints are counted, and then left out.
 * @param {Rules} rules
 * @param {Entry[]} games Those with these rules.
 */
export function breakerFigures(rules, games) {
  const played = games.filter(isPlayedOut);
  const fair = played.filter(({ peeked, hinted }) => !peeked && !hinted);
  const lengths = fair
    .filter(({ ending }) => ending === "solved")
    .map(({ guesses }) => guesses.length);
  /** @type {number[]} */
  const solved = Array(rules.rows).fill(0);
  for (const length of lengths) solved[length - 1]++;
  return {
    games: played.length,
    helped: played.length - fair.length,
    solved,
    failed: fair.length - lengths.length,
    share: fair.length > 0 ? lengths.length / fair.length : undefined,
    mean: lengths.length > 0 ? mean(lengths) : undefined,
    trend: trendOf(lengths),
  };
}

/**
 * The means of a few equal runs of games, the oldest first. The oldest games may fill no run.
 * @param {number[]} lengths
 */
function trendOf(lengths) {
  const size = Math.max(1, Math.ceil(lengths.length / TREND_STEPS));
  const runs = Array.from({ length: Math.floor(lengths.length / size) }, (_, run) =>
    mean(lengths.slice(run * size, (run + 1) * size)),
  );
  return { size, means: runs.reverse() };
}

/**
 * @typedef {Pick<Entry, "player" | "opponent" | "nickname" | "computer"> & {
 *   games: number, at: number, wins?: [number, number], points?: [number, number]
 * }} Rivalry As of the latest game, with ours first: `wins` of duels and races, and `points` of classic games.
 */

/**
 * An opponent is known by the server's id for them, or else by name. Two who share the device are
 * one pair, whoever breaks.
 * @param {Entry[]} games
 * @returns {Rivalry[]}
 */
export function rivalries(games) {
  const against = games.filter(
    ({ opponent, computer, player, rival }) => computer || rival || (opponent && player !== ""),
  );
  const keyOf = (/** @type {Entry} */ { player, opponent, computer, rival }) =>
    rival ?? JSON.stringify([computer, ...[player, opponent].sort()]);
  return grouped(against, keyOf).map(([, between]) => {
    const { player, opponent, nickname, computer, at } = between[0];
    /** @type {Rivalry} */
    const rivalry = { player, opponent, computer, at, games: between.length };
    if (nickname) rivalry.nickname = nickname;
    for (const { outcome, role, rules, ending, peeked = false, guesses, ...game } of between) {
      if (outcome) {
        rivalry.wins ??= [0, 0];
        if (outcome !== "draw") rivalry.wins[Number(outcome === "lost")]++;
      } else if (ending !== "unseen") {
        const weMade = role === "maker" || game.player !== player;
        rivalry.points ??= [0, 0];
        rivalry.points[Number(!weMade)] += makerPoints(rules, { ending, peeked, rows: guesses });
      }
    }
    return rivalry;
  });
}
