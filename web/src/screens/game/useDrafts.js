import { useEffect } from "preact/hooks";
import { emptyHoles } from "../../board/editor.js";
import { codeDraft, drafts, keepDraft } from "../../device/drafts.js";
import { symbolsOf } from "../../game/rules.js";
import { useStored } from "../../ui/hooks.js";

/** @import { Holes } from "../../board/editor.js" */
/** @import { BoardProps } from "../../board/types.js" */
/** @import { BoardView, Session, View } from "../../session/types.js" */

/**
 * Keeps what the player has placed but not confirmed. Of all that, only the row in play is
 * relayed: never the pins, and never a code.
 * @param {Session} session
 * @param {View} view
 * @param {BoardView} board
 * @param {string} key
 * @returns {Pick<BoardProps, "unconfirmed" | "pins" | "onPlace">}
 */
export function useDrafts(session, view, board, key) {
  const { game, settings } = view.room;
  const local = view.local ? settings.mode : undefined;
  const row = board.rows.length;
  const symbols = symbolsOf(settings.rules);
  const empty = emptyHoles(settings.rules);
  /** @param {Holes} [holes] What was saved may not fit these rules. */
  const fitting = (holes) =>
    holes?.length === empty.length && holes.every((peg) => peg === null || symbols.includes(peg))
      ? holes
      : empty;

  const kept = useStored(drafts).find((draft) => draft.key === key);
  const code = useStored(codeDraft);
  const pins = board.role === "breaker" && !board.ending ? fitting(kept?.pins) : empty;
  const guess = kept?.row === row ? fitting(kept.pegs) : pins;

  const relayed = board.may.includes("guess") && (kept?.row === row || pins.some(isPeg));
  useEffect(() => {
    if (relayed) session.send({ type: "row:draft", game, row, pegs: guess });
  }, [session, game, row, relayed, guess.join()]);

  if (board.may.includes("set_code")) {
    return {
      unconfirmed: code?.key === key ? fitting(code.pegs) : empty,
      pins,
      onPlace: ({ pegs }) => codeDraft.set({ key, pegs }),
    };
  }
  return {
    unconfirmed: board.may.includes("guess") ? guess : (board.draft?.pegs ?? empty),
    pins,
    onPlace: (placed) => keepDraft({ key, row, ...placed, local }),
  };
}

/** @param {number | null} peg */
const isPeg = (peg) => peg !== null;
