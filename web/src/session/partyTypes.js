/** The page's names for the protocol's values of a party or a challenge. */

/** @import * as Wire from "../game/protocol.js" */

/** @typedef {Wire.PartyView} Party */
/** @typedef {Omit<Wire.PartySettings, "rules"> & {rules: import("../game/types.js").Rules}} PartySettings */
/** @typedef {Wire.Standings} Standings */
/** @typedef {Wire.Who} Member */
/** @typedef {import("../game/types.js").Optional<Wire.Leader, "rows">} Ranked */
/** @typedef {Wire.RoundReport} Played */
/** @typedef {Wire.PlayerReport} Report All that the host may know of one player. */
/** @typedef {Wire.PartyLook} PartyDoor */

export {};
