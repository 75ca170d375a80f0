/** What every session offers, whether its game is in a room or on this device. */

/** @import { Ack, Board, Draft, GameCommand, May, Presence, Refusal, Room, RoomEvent } from "../game/types.js" */

/**
 * @typedef {GameCommand
 *   | { type: "row:draft", game: number } & Draft
 *   | { type: "seat:free" | "game:claim", game: number, seat: number }
 *   | { type: "seat:offer", secret: string }
 *   | { type: "room:join", transfer?: string }
 *   | { type: "room:leave" }} Command
 */

/** @typedef {Ack<{ room?: Room, seat?: number | null }>} Answer */

/**
 * @typedef {Board & {
 *   role: "maker" | "breaker" | "spectator",
 *   may: May,
 *   draft: Draft | null,
 * }} BoardView A board with the viewer's part in it, and the pegs its breaker is placing.
 */

/**
 * @typedef {object} View
 * @property {Room} room
 * @property {number | null} seat Null for a spectator.
 * @property {Presence | null} presence Null when it is not known, or everyone is at this device.
 * @property {boolean} shared Both players use this screen, so it calls neither of them "you".
 * @property {number | null} handover The seat that must take the device before play goes on.
 * @property {BoardView[]} boards
 * @property {boolean} mayTakeSeat
 * @property {number[]} mayFreeSeats
 * @property {number[]} mayClaimSeats Those who have kept this player waiting too long.
 */

/**
 * @typedef {object} Snapshot
 * @property {View | null} view Null until the game is first seen.
 * @property {"connecting" | "live" | "lost" | "refused"} link Only "refused" is final.
 * @property {Refusal | null} problem Why the link is not live, if that is known.
 */

/** @typedef {(snapshot: Snapshot, events: RoomEvent[]) => void} Listener */

/**
 * @typedef {object} Session
 * @property {(listener: Listener) => () => void} subscribe Calls at once, then on each change.
 * @property {(command: Command) => Promise<Answer>} send Never rejects.
 * @property {() => void} close
 */

export {};
