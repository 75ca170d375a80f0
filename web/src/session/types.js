/** What every session offers, whether its game is in a room or on this device. */

/** @import * as Wire from "../game/protocol.js" */
/** @import { Ack, Board, Draft, GameCommand, May, Named, Peg, Presence, Refusal, Room, RoomEvent, Row, Settings } from "../game/types.js" */

/**
 * @typedef {GameCommand
 *   | Named<"row:draft" | "game:claim" | "game:start" | "room:configure" | "room:list"
 *     | "seat:free" | "seat:computer" | "seat:offer" | "party:start" | "party:end" | "party:lock"
 *     | "party:remove" | "party:join" | "party:players" | "party:again" | "party:leave"
 *     | "party:configure" | "party:rename" | "party:restore" | "party:setup" | "party:board"
 *     | "party:highlights" | "party:finish">
 *   | Omit<Named<"room:join">, "room">
 *   | { type: "room:look" }
 *   | { type: "room:leave" }} Command A session knows its own room.
 */

/** @typedef {Ack<Partial<Wire.InRoom & Wire.RoomLook & Wire.InParty & Wire.PartyPlayers>>} Answer */

/**
 * @typedef {Wire.RoomLook & {problem?: Refusal}} Entrance What can be seen of a room without entering
 *   it. `offered` is the seat that a private link would give, and `problem` why it gives none.
 */

/**
 * @typedef {Board & {
 *   role: "maker" | "breaker" | "spectator",
 *   may: May,
 *   draft: Draft | null,
 * }} BoardView A board with the viewer's part in it, what they may do there, and the pegs that
 *   its breaker is placing.
 */

/**
 * @typedef {object} View
 * @property {Room} room
 * @property {number | null} seat Null for a spectator.
 * @property {Presence | null} presence Null when it is not known, or everyone is at this device.
 * @property {boolean} local The game is kept on this device, not in a room.
 * @property {string} [slot] Names a local game that is saved apart from its mode's own.
 * @property {boolean} shared Both players use this screen, so it calls neither of them "you".
 * @property {number | null} handover The seat that must take the device before play goes on.
 * @property {BoardView[]} boards
 * @property {import("../game/modes.js").Mode} mode
 * @property {May} may
 */

/**
 * @typedef {object} Snapshot
 * @property {View | null} view Null until the game is first seen.
 * @property {"connecting" | "live" | "lost" | "refused"} link Only "refused" is final.
 * @property {Entrance | null} [entrance] Once it has been looked at.
 * @property {boolean} [leaving] A `room:leave` has yet to be answered.
 * @property {string} [carry] What came along with a seat from another device.
 * @property {Refusal | null} problem Why the link is not live, or why Play gave no seat.
 */

/** @typedef {(snapshot: Snapshot, events: RoomEvent[]) => void} Listener */

/**
 * @typedef {object} Session
 * @property {(listener: Listener) => () => void} subscribe Calls at once, then on each change.
 * @property {(command: Command) => Promise<Answer>} send Never rejects.
 * @property {(pegs: Peg[]) => Row | undefined} [foresee] The row that confirming these would make.
 * @property {() => void} close
 */

/** @typedef {Wire.RoomReaction} Reacted The seat is null for a spectator. */
/** @typedef {Reacted["reaction"]} Reaction */

/**
 * @typedef {object} OnlineControls
 * @property {(as: "player" | "spectator", shown?: Settings) => void} enter From the entrance.
 * @property {() => void} stay Takes back a `room:leave` that has not got through.
 * @property {() => void} refresh Catches up with the room now.
 * @property {(reaction: Reaction) => void} react One that cannot go out at once is dropped.
 * @property {(listener: (reacted: Reacted) => void) => () => void} onReaction
 *
 * @typedef {Session & OnlineControls} OnlineSession
 */

export {};
