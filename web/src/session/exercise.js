/** A board whose rows are set by a lesson or a puzzle, in the shape in which the table takes a game. */

import { openGame, roomFor } from "../game/match.js";
import { MODES } from "../game/modes.js";
import { score } from "../game/scoring.js";
import { buildView } from "./view.js";

/** @import { Peg, Rules } from "../game/types.js" */
/** @import { Session, View } from "./types.js" */

/**
 * @typedef {object} Exercise
 * @property {string} id Its notes are kept under this, and it seeds the order of the clues.
 * @property {string} slot Of the exercises in one slot, only the latest keeps its notes.
 * @property {Rules} rules
 * @property {Peg[]} code
 * @property {Peg[][]} guesses The rows on the board.
 * @property {number[]} [marked]
 * @property {(pegs: Peg[]) => boolean} [onRow] Whether the row is taken. Without it none is due.
 */

const EXERCISE = {
  ...MODES.solo,
  offersHints: false,
  keepsRecords: false,
  isFiled: false,
  isFreePlay: false,
  passesCodeOn: false,
};

/**
 * @param {Exercise} exercise
 * @returns {{view: View, session: Pick<Session, "send">}}
 */
export function exerciseOf({ id, slot, rules, code, guesses, marked, onRow }) {
  const settings = /** @type {const} */ ({ mode: "solo", clues: "auto", first_maker: 0, rules });
  const match = openGame({ id, settings, game: 1, scores: [0], code });
  const rows = guesses.map((pegs) => ({ pegs, ...score(rules.scoring, code, pegs) }));
  const ending = rows.at(-1)?.exact === rules.pegs ? "solved" : null;
  const room = roomFor({ ...match, board: { ...match.board, rows, ending } }, 0, [""]);
  room.may = onRow && !ending ? ["row:confirm"] : [];
  room.boards[0].marked = marked;
  return {
    view: { ...buildView(room, 0, { local: true }), mode: EXERCISE, slot },
    session: {
      send: async (command) =>
        command.type !== "row:confirm" || onRow?.(command.pegs)
          ? { ok: true }
          : { ok: false, error: { reason: "coached", message: "" } },
    },
  };
}
