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
  const heard = useRef(board);
  useEffect(() => {
    play(notesBetween(heard.current, board));
    heard.current = board;
  }, [board]);

  const myTurn = isMyTurn(view);
  useEffect(() => {
    if (myTurn && (document.hidden || !document.hasFocus())) play(SOUNDS.turn);
  }, [myTurn]);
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
  if (after.ending && !before.ending) {
    const breakerWon = after.ending === "solved" || after.ending.startsWith("maker_");
    return breakerWon === (after.role === "maker") ? SOUNDS.loss : SOUNDS.win;
  }
  const clues = scoredRows(after).slice(scoredRows(before).length).at(-1);
  if (clues) return clueNotes(clues);
  // The breaker heard the lock as they pressed the button.
  return after.rows.length > before.rows.length && after.role !== "breaker" ? SOUNDS.lock : [];
}
