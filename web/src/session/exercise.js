/** A board whose rows are set by a lesson or a puzzle, in the shape in which the table takes a game. */

import { openGame, roomFor } from "../game/match.js";
import { isSolved, scoreRow } from "../game/scoring.js";
import { GIVEN_CODE, openingWith } from "./givenCode.js";
import { buildView } from "./view.js";

/** @import { Peg, Rules } from "../game/types.js" */
/** @import { Session, View } from "./types.js" */

/**
 * @typedef {object} Exercise
 * @property {string} id Its notes are kept under this.
 * @property {Rules} rules
 * @property {Peg[]} code
 * @property {Peg[][]} guesses The rows on the board.
 * @property {number[]} [marked] The rows to highlight.
 * @property {(pegs: Peg[]) => boolean} [onRow] Says whether a checked row is accepted. Without it,
 *   the board takes no row.
 */

const EXERCISE = { ...GIVEN_CODE, offersHints: false, isFreePlay: false };

/**
 * @param {Exercise} exercise
 * @returns {{view: View, session: Pick<Session, "send">}}
 */
export function exerciseOf({ id, rules, code, guesses, marked, onRow }) {
  const match = openGame(openingWith(id, rules, code));
  const rows = guesses.map((pegs) => scoreRow(rules, code, pegs));
  const ending = isSolved(rules, rows) ? "solved" : null;
  const room = roomFor({ ...match, board: { ...match.board, rows, ending } }, 0, [""]);
  room.may = onRow && !ending ? ["row:confirm"] : [];
  room.boards[0].marked = marked;
  return {
    view: { ...buildView(room, 0, { local: true }), mode: EXERCISE, slot: id },
    session: {
      send: async (command) =>
        command.type !== "row:confirm" || onRow?.(command.pegs)
          ? { ok: true }
          : { ok: false, error: { reason: "coached", message: "" } },
    },
  };
}
