/** What a host gives the board. The board knows nothing else: no mode, no seat, no network. */

/** @import { Ack, Board, Clues, May, Peg, Row, Rules } from "../../game/types.js" */
/** @import { Placed } from "./editor.js" */

/**
 * @typedef {object} BoardPreferences
 * @property {boolean} flash The shield lights up in the colour that was tapped.
 * @property {boolean} stickyColors A tapped colour stays in hand until it is put down.
 * @property {boolean} leftHanded
 * @property {boolean} keepCodeCovered A clue panel does not uncover the maker's code.
 */

/**
 * @typedef {object} BoardProps
 * @property {Board} board A `code` behind a closed shield is the viewer's own, to uncover at will.
 * @property {Rules} rules
 * @property {May} may Keep it through a short disconnection, so that play is not disturbed.
 * @property {BoardPreferences} preferences
 * @property {boolean} playing The viewer is this board's maker or breaker.
 * @property {boolean} folded It shows only the rows that were played.
 * @property {boolean} breaking The viewer is this board's breaker, whoever's move it is.
 * @property {Placed} placed The viewer's own. For one who only looks on, `pegs` is the breaker's row
 *   as it arrives.
 * @property {(placed: Placed) => void} onPlace The host keeps them, and hands them back.
 * @property {(act: "place" | "remove" | "pin" | "lock") => void} onAct For a sound.
 * @property {{ row: number | null, erase: (() => void) | null }} [record] `row` counts from 1.
 *   `erase` is null when the mark may not be erased.
 * @property {(row: number, pegs: Peg[]) => Promise<Ack>} onConfirmRow The row shows as locked at
 *   once, and comes back if it is refused. The host says why.
 * @property {(pegs: Peg[]) => Row | undefined} [foresee] Lets its clues show at once as well.
 * @property {() => Peg[]} randomCode
 * @property {(code: Peg[]) => Promise<Ack>} onSetCode The host says why, if it is refused.
 * @property {(row: number, clues: Clues & { literal: boolean }) => Promise<Ack>} onGiveClues The clue panel itself says
 *   why, if they are refused.
 * @property {(open: boolean) => void} onShield The host asks before the first peek.
 * @property {{ shown: boolean, toggle: () => void }} [hints] The host shows them.
 * @property {() => void} onMenu The settings button.
 * @property {() => void} [onShowKeys] The "?" key.
 */

export {};
