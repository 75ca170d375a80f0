import { useEffect, useRef } from "preact/hooks";
import { eraseRecord, records } from "../../device/records.js";
import { kindKey } from "../../game/records.js";
import { madeByComputer } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { offerUndo, toast } from "../../ui/Toasts.jsx";
import { useHinted } from "../hints/useHints.js";

/** @import { BestRow } from "../../game/records.js" */
/** @import { BoardView, View } from "../../session/types.js" */

/**
 * The record that this viewer is playing against, which a fair solution may improve.
 * @param {View} view
 * @param {BoardView} board
 * @returns {{ row: number | null, erase: (() => void) | null }}
 */
export function useRecord({ room, mode }, board) {
  const maker = madeByComputer(room, board) ? "computer" : "person";
  const kind = kindKey({ rules: room.settings.rules, maker });
  const breaking = board.role === "breaker" && mode.keepsRecords;
  const record = useStored(records).find((one) => breaking && kindKey(one) === kind);
  const hinted = useHinted(room, board);
  const fair = breaking && board.ending === "solved" && !board.peeked && !hinted;
  const game = `${room.id}/${room.game}`;

  // The row to beat is the one from before the end, when the game joins the history.
  const toBeat = useRef({ game, row: 0 });
  if (breaking && !board.ending) toBeat.current = { game, row: record?.row ?? 0 };
  const row = board.rows.length;
  const beaten = fair && toBeat.current.game === game && row < toBeat.current.row;
  useEffect(() => {
    if (!beaten) return;
    toBeat.current.row = 0;
    toast(t("records-beaten", { row }));
  }, [beaten]);

  const erasable = record && row === 0 && !board.ending;
  return { row: record?.row ?? null, erase: erasable ? () => eraseWithUndo(record) : null };
}

/** @param {BestRow} record */
export function eraseWithUndo(record) {
  offerUndo("records-erased", [eraseRecord(record)], (undos) => {
    for (const undo of undos.toReversed()) undo();
  });
}
