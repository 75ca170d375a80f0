/** Notes the game on screen for the history. The code that files it loads only when one ends. */

import { useLayoutEffect } from "preact/hooks";
import { unfiled } from "../../device/unfiled.js";
import { noteRoom } from "../../session/keeping.js";
import { loadLater } from "../../ui/lazy.jsx";

/** @param {"fileOrWarn" | "catchUp"} step If its code cannot be had, the games wait for a later page. */
const later = (step) =>
  loadLater(() => import("./filing.js"))
    .then((filing) => filing[step]())
    .catch(() => {});

/** @param {import("../../session/types.js").View} view */
export function useHistory({ room, seat, local, mode }) {
  useLayoutEffect(() => {
    if (seat === null || !mode.isFiled) return;
    noteRoom(room, seat, local);
    if (room.phase === "over" && unfiled.get().ended.length > 0) later("fileOrWarn");
  }, [room, seat]);
}

export function catchUpHistory() {
  const { open, ended } = unfiled.get();
  if (open.length + ended.length > 0) later("catchUp");
}
