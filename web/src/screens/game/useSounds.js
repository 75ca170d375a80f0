import { useEffect, useRef } from "preact/hooks";
import { clueNotes, play, SOUNDS } from "../../device/sound.js";
import { isMyTurn } from "../../session/view.js";

/** @import { BoardView, View } from "../../session/types.js" */

/**
 * Sounds what happens on a board while it is shown, and calls a player who is elsewhere.
 * @param {View} view
 * @param {BoardView} board
 */
export function useSounds(view, board) {
  const over = view.room.phase === "over";
  const heard = useRef({ board, over });
  useEffect(() => {
    const before = heard.current;
    play(over && !before.over ? finale(view, board) : notesBetween(before.board, board));
    heard.current = { board, over };
  }, [board]);

  const myTurn = isMyTurn(view);
  useEffect(() => {
    if (myTurn && (document.hidden || !document.hasFocus())) play(SOUNDS.turn);
  }, [myTurn]);
}

/**
 * @param {View} view
 * @param {BoardView} board
 */
function finale({ room, boards }, { ending, role }) {
  if (boards.length > 1) {
    const beaten = boards.some((own) => own.role === "breaker" && own.breaker !== room.winner);
    return beaten || room.winner === null ? SOUNDS.loss : SOUNDS.win;
  }
  const breakerWon = ending === "solved" || Boolean(ending?.startsWith("maker_"));
  return breakerWon === (role === "maker") ? SOUNDS.loss : SOUNDS.win;
}

/** @param {BoardView} board */
const scoredRows = ({ rows }) =>
  rows.flatMap(({ exact, misplaced }) =>
    exact === null || misplaced === null ? [] : [{ exact, misplaced }],
  );

/**
 * @param {BoardView} before
 * @param {BoardView} after
 */
function notesBetween(before, after) {
  if (after.phase === "failed" && !before.ending) return SOUNDS.loss;
  const clues = scoredRows(after).slice(scoredRows(before).length).at(-1);
  if (clues) return clueNotes(clues);
  // The breaker heard the lock as they pressed the button.
  return after.rows.length > before.rows.length && after.role !== "breaker" ? SOUNDS.lock : [];
}
