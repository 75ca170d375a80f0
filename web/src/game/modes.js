/** What sets the modes apart, as far as a client needs to know. */

/**
 * @typedef {object} Traits
 * @property {number} seats
 * @property {boolean} [hostStarts] A game waits for the host, not for the last seat to fill.
 * @property {boolean} [sharedCode] All break one code, so nobody sees another's pegs in play.
 * @property {boolean} [swapsRoles] One makes and one breaks, in turn.
 */

/** @type {Record<import("./types.js").Settings["mode"], Traits>} */
export const MODES = {
  classic: { seats: 2, swapsRoles: true },
  duel: { seats: 2 },
  race: { seats: 8, hostStarts: true, sharedCode: true },
  solo: { seats: 1 },
};
