import { useState } from "preact/hooks";
import { isHinted, markHinted } from "../../device/hinted.js";
import { values } from "../../device/values.js";
import { gameKeyOf } from "../../game/key.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";

/** @import { Board, Room } from "../../game/types.js" */
/** @import { BoardView, View } from "../../session/types.js" */

/**
 * Whether this board has had hints.
 * @param {Room} room
 * @param {Board} board
 */
export const useHinted = (room, board) => isHinted(gameKeyOf(room, board), useStored(values));

/**
 * The switch for hints, in a game that allows them. The first time, it asks.
 * @param {View} view
 * @param {BoardView} board
 * @param {(question: import("../../ui/Sheet.jsx").Question) => void} onAsk
 * @returns {import("../../board/input/types.js").BoardProps["hints"]}
 */
export function useHints({ room, mode }, board, onAsk) {
  const key = gameKeyOf(room, board);
  const hinted = useHinted(room, board);
  const [hiddenIn, hideIn] = useState("");
  if (!mode.offersHints || !board.may.includes("row:confirm")) return undefined;

  const shown = hinted && hiddenIn !== key;
  const ask = () =>
    onAsk({
      title: t("hints-ask"),
      text: t("hints-askText"),
      action: t("hints-accept"),
      harmless: true,
      onConfirm: () => markHinted(key),
    });
  return { shown, toggle: hinted ? () => hideIn(shown ? key : "") : ask };
}
