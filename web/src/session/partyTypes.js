/** The page's names for the protocol's values of a party or a challenge. */

/** @import * as Wire from "../game/protocol.js" */

/**
 * @typedef {Wire.PartyView & { startsAt?: number, boards?: Progress[]}} Party
 *   `startsAt` ends a round's countdown, by `performance.now()`. Only a projector is sent the `boards`.
 */
/** @typedef {Wire.Tile} Progress How far one board is. */
/** @typedef {Wire.Team} Team */
/** @typedef {Wire.Standings} Standings */
/** @typedef {Wire.Who} Member */
/** @typedef {import("../game/types.js").Optional<Wire.Leader, "rows" | "state">} Ranked */
/** @typedef {Wire.RoundReport} Played */
/** @typedef {Wire.PlayerReport} Report All that the host may know of one player. */
/** @typedef {Wire.PartyLook} PartyEntrance */

export {};
