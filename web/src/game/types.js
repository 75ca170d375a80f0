/**
 * The protocol's values, under the page's names for them, and what the page adds.
 * Seats, boards and rows count from 0; games from 1.
 */

/** @import * as Wire from "./protocol.js" */

/** @typedef {number} Peg A colour from 1 to 9, or 0 for the gap. */
/** @typedef {Optional<Wire.Rules, "distinct" | "strict">} Rules A device keeps those two only if they hold. */
/** @typedef {Rules["scoring"]} Scoring */
/** @typedef {Omit<Optional<Wire.Settings, "clock" | "pace">, "rules"> & {rules: Rules}} Settings A game on one device has neither. */
/** @typedef {Pick<Wire.ConfirmClues, "exact" | "misplaced">} Clues */
/** @typedef {Wire.SeenRow} Row A confirmed row. What a viewer may not see yet is null. */
/** @typedef {Omit<Wire.RoomDraft, "board">} Draft The unconfirmed row. On any other it counts as empty. */
/** @typedef {Wire.BoardView & {marked?: number[]}} Board An exercise marks the rows that its coach means. */
/** @typedef {Board["phase"]} BoardPhase */
/** @typedef {NonNullable<Board["ending"]>} Ending */
/** @typedef {Wire.SeatComputer["strength"]} Strength */
/** @typedef {Wire.Participant} Participant Someone with a part in a game. A default name is left out. */
/** @typedef {Wire.Result} Result How a game ended, for its breaker or for its winner. */
/** @typedef {Wire.Event} RoomEvent */
/** @typedef {Wire.RoomPresence} Presence */
/** @typedef {readonly Wire.CommandName[]} May The commands that a viewer could send now. */
/** @typedef {Optional<Wire.Error, "code">} Refusal Only a server gives a code. */

/**
 * @typedef {object} StandIn Where one player's part in a party stands in for a room.
 * @property {Wire.PartyView["kind"]} [party]
 * @property {number} [member] That player's number in the party.
 * @property {boolean} [challengeOpen] Others may still take up this challenge.
 *
 * @typedef {Omit<Optional<Wire.RoomView, "results" | "listed" | "upcoming">, "settings" | "boards" | "may">
 *   & {settings: Settings, boards: Board[], may: May} & StandIn} Room On the server or on this device.
 */

/**
 * The answer to a command.
 * @template [Result={}]
 * @typedef {({ ok: true } & Result) | { ok: false, error: Refusal }} Ack
 */

/** @typedef {Wire.Protocol["commands"]} Commands */

/**
 * A command with its argument, as a session takes it.
 * @template {keyof Commands} Name
 * @typedef {{[One in Name]: {type: One} & Commands[One]["argument"]}[Name]} Named
 */

/**
 * @typedef {Named<"code:set" | "row:confirm" | "clues:confirm" | "shield:set" | "game:resign">
 *   | Named<"game:next"> & {settings?: Settings}} GameCommand
 */

/**
 * @template Whole
 * @template {keyof Whole} Key
 * @typedef {Omit<Whole, Key> & Partial<Pick<Whole, Key>>} Optional
 */

export {};
