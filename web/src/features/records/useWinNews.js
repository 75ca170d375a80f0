import { useEffect, useRef, useState } from "preact/hooks";
import { afterPaint } from "../../device/paint.js";
import { gameKeyOf } from "../../game/key.js";
import { loadLater } from "../../ui/lazy.jsx";

/** @import { BoardView, View } from "../../session/types.js" */

/** It keeps the line's height while the words are on their way. */
const BLANK = "\u00a0";

/**
 * A sentence about a win that has just happened on screen. It is worked out after the win is painted.
 * @param {View} view
 * @param {BoardView} board
 */
export function useWinNews({ room, mode }, board) {
  const key = gameKeyOf(room, board);
  const played = useRef("");
  if (mode.tellsWinNews && board.role === "breaker" && !board.ending) played.current = key;
  const won = played.current === key && board.ending === "solved" && !room.next_settings;
  const [news, setNews] = useState({ key: "", text: "" });
  useEffect(() => {
    if (!won) return;
    afterPaint()
      .then(() => loadLater(() => import("./winText.js")))
      .then(({ winText }) => winText(room, board))
      .catch(() => "")
      .then((text) => setNews({ key, text }));
  }, [won, key]);
  return won && (news.key === key ? news.text : BLANK);
}
