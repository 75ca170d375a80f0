/** The boards on the projector's wall during a round. Each shows how far it is, and no peg. */

import { memberName } from "../crowd/words.js";

/** @import { Progress, Standings } from "../../session/partyTypes.js" */

/** @typedef {{key: string | number, name?: string, team?: number | null, rows: number, state: Progress["state"]}} Tile */

const MOST_TILES = 48;

/**
 * One for each player, in an order that holds still. A large crowd has a sample, without names.
 * @param {Pick<import("../../session/partyTypes.js").Party, "standings" | "boards" | "round">} party
 * @returns {Tile[]}
 */
export function tilesOf({ standings, boards = [], round }) {
  if (standings.players > MOST_TILES) return sample(standings);
  return boards
    .toSorted((one, other) => (one.team ?? 0) - (other.team ?? 0) || one.number - other.number)
    .map((one) => ({
      key: one.player,
      name: memberName(one),
      team: one.team,
      // The boards come just after the news of a new round.
      ...(one.round === round
        ? { rows: one.rows, state: one.state }
        : { rows: 0, state: "waiting" }),
    }));
}

/**
 * Evenly from the counts of boards, the furthest first.
 * @param {Pick<Standings, "solved" | "playing" | "finished">} standings
 * @returns {Tile[]}
 */
function sample({ solved, playing, finished }) {
  /** @type {(count: number, rows: number, state: Tile["state"]) => Omit<Tile, "key">[]} */
  const boards = (count, rows, state) => Array(count).fill({ rows, state });
  const cracked = solved.flatMap((count, index) => boards(count, index + 1, "solved"));
  const all = [
    ...cracked,
    ...playing.flatMap((count, rows) => boards(count, rows, "playing")).reverse(),
    ...boards(Math.max(0, finished - cracked.length), 0, "failed"),
  ];
  const length = Math.min(all.length, MOST_TILES);
  return Array.from({ length }, (_, key) => ({
    key,
    ...all[Math.floor(((key + 0.5) * all.length) / length)],
  }));
}
