/** The host's list of players, kept up from answers that hold only what has changed. */

/** @import { Report } from "../../session/partyTypes.js" */

/** @typedef {{players: Report[], removed: Report[], next: string}} Reports The players are best first. */

/** @type {Reports} */
export const NO_REPORTS = { players: [], removed: [], next: "" };

/**
 * @param {Report} one
 * @param {Report} other
 */
const compare = (one, other) => other.points - one.points || one.time_ms - other.time_ms;

/**
 * @param {Reports} known
 * @param {Partial<Reports> & {whole?: boolean}} answer
 * @returns {Reports}
 */
export function withAnswer(known, { players = [], removed = [], next = "", whole }) {
  const changed = new Set([...players, ...removed].map(({ player }) => player));
  /** @param {Report[]} list */
  const unchanged = (list) => (whole ? [] : list.filter(({ player }) => !changed.has(player)));
  const sorted = [...unchanged(known.players), ...players].sort(
    (one, other) => compare(one, other) || one.number - other.number,
  );
  let rank = 1;
  const ranked = sorted.map((one, index) => {
    if (index > 0 && compare(sorted[index - 1], one)) rank = index + 1;
    return { ...one, rank };
  });
  return { players: ranked, removed: [...unchanged(known.removed), ...removed], next };
}

/**
 * A player as everyone but the host knows them: by their nickname, where names are hidden.
 * @template {Pick<Report, "name" | "alias">} Player
 * @param {Player} player
 * @returns {Player}
 */
export const inPublic = (player) =>
  player.alias
    ? { ...player, name: player.alias, named: true, nickname: true, twin: undefined }
    : player;

/**
 * The board that a player is on, or ended with.
 * @param {Pick<Report, "rounds">} report
 * @param {number} [round] In a live party, the one that everyone is on.
 */
export function boardOf({ rounds }, round = rounds.findLastIndex(Boolean) + 1) {
  const board = rounds[round - 1];
  return board ? { ...board, round } : undefined;
}
