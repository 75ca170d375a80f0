/** The protocol's values for a party or a challenge. */

/** @import { Board, Peg, Rules } from "../game/types.js" */

/**
 * @typedef {object} Member
 * @property {string} player A public id.
 * @property {string} name
 * @property {boolean} named False while the name is the default one.
 * @property {number} number
 * @property {number} [twin] 2 for the second player of this name, and so on.
 *
 * @typedef {Member & {points: number, rank: number, rows?: number | null}} Ranked
 * @typedef {{rows: number, ending: Board["ending"], time_ms: number}} Played
 * @typedef {Ranked & {rounds: (Played | null)[]}} Report All that the host may know of one player.
 */

/**
 * @typedef {object} Standings
 * @property {number} round
 * @property {number} players
 * @property {number} finished
 * @property {Ranked[]} top
 * @property {number[]} solved This round's solved boards, by rows used.
 * @property {number[]} playing Its unfinished ones, by rows played so far.
 * @property {Member[]} [arrivals] In the lobby, the latest last.
 */

/** @typedef {{rules: Rules, rounds: number, clock: number | null}} PartySettings */

/**
 * @typedef {object} Party
 * @property {string} id
 * @property {number} version
 * @property {number} sequence
 * @property {import("../game/types.js").Room["may"]} may
 * @property {"party" | "challenge"} kind
 * @property {"lobby" | "playing" | "between" | "over"} phase
 * @property {number} round
 * @property {boolean} locked
 * @property {boolean} joinable
 * @property {boolean} host
 * @property {boolean} [removed]
 * @property {string} [by] The name of a challenge's maker.
 * @property {string} [next] The party that plays again with the same people.
 * @property {PartySettings} settings
 * @property {number | null} left_ms
 * @property {Peg[] | null} code
 * @property {(Member & {points: number, rank: number | null,
 *   board: Pick<Board, "phase" | "ending" | "rows"> | null}) | null} you
 * @property {Standings} standings
 */

/** @typedef {{party: Party, role: "host" | "player" | "removed" | null}} PartyDoor */

export {};
