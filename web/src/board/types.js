/** What a host gives the board. The board knows nothing else: no mode, no seat, no network. */

/** @import { Ack, Board, Clues, Draft, May, Peg, Rules } from "../game/types.js" */

/**
 * @typedef {object} BoardPreferences
 * @property {boolean} labels Numbers on coloured pegs.
 * @property {boolean} sortedClues
 * @property {boolean} keepCodeCovered A clue panel does not uncover the maker's code.
 */

/**
 * The board fills its parent, which must have a definite width and height, and centres itself.
 *
 * @typedef {object} BoardProps
 * @property {string} gameKey Names this game, alike for every viewer and after a reload. It seeds
 *   the order of the clues, and a new one gives a fresh board.
 * @property {Board} board A `code` behind a closed shield is the viewer's own, to uncover at will.
 * @property {Rules} rules
 * @property {May} may Keep "guess" through a short disconnection, so that play is not disturbed.
 * @property {BoardPreferences} preferences
 * @property {Draft | null} draft The unconfirmed row: the viewer's own if they may guess, else
 *   the breaker's as it arrives. The host clears it for a new game; one for a past row is ignored.
 * @property {(draft: Draft) => void} onDraft Never carries a code that is being placed.
 * @property {(row: number, pegs: Peg[]) => Promise<Ack>} onConfirmRow The row shows as locked at
 *   once, and comes back if it is refused. The host says why.
 * @property {(code: Peg[]) => Promise<Ack>} onSetCode The host says why, if it is refused.
 * @property {(row: number, clues: Clues) => Promise<Ack>} onGiveClues The clue panel itself says
 *   why, if they are refused.
 * @property {(open: boolean) => void} onShield The host asks before the first peek.
 * @property {() => void} onNext
 * @property {() => void} onMenu The settings button.
 * @property {() => void} [onShowKeys] The "?" key.
 */

/** @type {Readonly<BoardPreferences>} */
export const DEFAULT_BOARD_PREFERENCES = {
  labels: true,
  sortedClues: false,
  keepCodeCovered: false,
};
