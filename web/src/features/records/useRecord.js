import { useEffect } from "preact/hooks";
import { addRecords, countGame, eraseRecord, recordFor, records } from "../../device/records.js";
import { madeByComputer } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { offerUndo, toast } from "../../ui/Toasts.jsx";
import { useHinted } from "../hints/useHints.js";

/** @import { BestRow, Kind } from "../../game/records.js" */
/** @import { BoardView, View } from "../../session/types.js" */

/**
 * The record that this viewer is playing against, which a fair solution may improve.
 * @param {View} view
 * @param {BoardView} board
 * @returns {{ row: number | null, erase: (() => void) | null }}
 */
export function useRecord({ room, mode }, board) {
  useStored(records);
  /** @type {Kind} */
  const kind = {
    rules: room.settings.rules,
    maker: madeByComputer(room, board) ? "computer" : "person",
  };
  const breaking = board.role === "breaker" && mode.keepsRecords;
  const hinted = useHinted(room, board);
  const counts = breaking && board.ending === "solved" && !board.peeked && !hinted;
  const game = `${room.id}/${room.game}`;

  useEffect(() => {
    const row = board.rows.length;
    if (counts && countGame(game, { ...kind, row })) toast(t("records-beaten", { row }));
  }, [counts, game]);

  const record = breaking ? recordFor(kind) : null;
  const erasable = record && board.rows.length === 0 && !board.ending;
  return { row: record?.row ?? null, erase: erasable ? () => eraseWithUndo(record) : null };
}

/** @param {BestRow} record */
export function eraseWithUndo(record) {
  eraseRecord(record);
  offerUndo("records-erased", [record], addRecords);
}
