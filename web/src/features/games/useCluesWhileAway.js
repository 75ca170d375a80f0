import { useLayoutEffect } from "preact/hooks";
import { useEvents } from "../../ui/hooks.js";

/**
 * To the server, a tab in the background is a maker who is there. In a relaxed room it keeps
 * nobody waiting: an empty panel has the clues filled in.
 * @param {Pick<import("../table/index.js").Game, "session" | "view">} game
 */
export function useCluesWhileAway({ session, view: { room, boards } }) {
  function giveClues() {
    const due = boards.find(({ may }) => may.includes("clues:confirm"));
    if (!due || !document.hidden || room.settings.pace !== "relaxed") return;
    const row = due.rows.length - 1;
    session.send({ type: "clues:confirm", game: room.game, row, exact: 0, misplaced: 0 });
  }
  useLayoutEffect(giveClues, [room]);
  useEvents(["visibilitychange"], giveClues);
}
