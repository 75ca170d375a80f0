import { emptyHoles } from "../../board/Row.jsx";
import { codeDraft, drafts, keepDraft } from "../../device/drafts.js";
import { gameKeyOf } from "../../game/key.js";
import { symbolsOf } from "../../game/rules.js";
import { useStored } from "../../ui/hooks.js";

/** @import { Holes } from "../../board/input/editor.js" */
/** @import { BoardProps } from "../../board/input/types.js" */
/** @import { BoardView, View } from "../../session/types.js" */

const NO_NOTES = {};

/**
 * Keeps what the player has placed but not confirmed. Of all that, only the row in play is
 * relayed: never the pins or notes, and never a code.
 * @param {View} view
 * @param {BoardView} board
 * @returns {Pick<BoardProps, "placed" | "onPlace"> & {relayed?: boolean}}
 */
export function useDrafts(view, board) {
  const { settings } = view.room;
  const key = gameKeyOf(view.room, board);
  const local = view.local ? (view.slot ?? settings.mode) : undefined;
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
  const own = board.role === "breaker" && !board.ending;
  const pins = own ? fitting(kept?.pins) : empty;
  const notes = (own && kept?.notes) || NO_NOTES;

  if (board.may.includes("code:set")) {
    return {
      placed: { pegs: code?.key === key ? fitting(code.pegs) : empty, pins, notes },
      onPlace: ({ pegs }) => codeDraft.set({ key, pegs }),
    };
  }
  const guess = kept?.row === row ? fitting(kept.pegs) : pins;
  return {
    placed: { pegs: own ? guess : (board.draft?.pegs ?? empty), pins, notes },
    relayed:
      board.may.includes("row:confirm") && (kept?.row === row || pins.some((peg) => peg !== null)),
    onPlace: (placed) => keepDraft({ key, row, ...placed, local }),
  };
}
