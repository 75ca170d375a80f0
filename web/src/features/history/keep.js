/** Starts the code that keeps the history, which a first visit does without. */

import { useEffect } from "preact/hooks";
import { wasRestored } from "../../device/cookie.js";
import { digest } from "../../device/digest.js";
import { hasToken, onToken } from "../../device/identity.js";
import { releasedUnfiled } from "../../device/released.js";
import { syncState } from "../../device/syncState.js";
import { isProgress, values } from "../../device/values.js";
import { loadLater } from "../../ui/lazy.jsx";

/** The first screen, or the result of a game, comes first. */
const IDLE_MS = 300;

/**
 * If the code cannot be had, what has been played waits for a later page.
 * @param {(keeper: typeof import("./keeper.js")) => void} use
 */
const withKeeper = (use) =>
  setTimeout(() => loadLater(() => import("./keeper.js")).then(use, () => {}), IDLE_MS);

const hasAnything = () =>
  hasToken() ||
  digest.get().count > 0 ||
  Object.keys(values.get()).some(isProgress) ||
  syncState.get().takingOver ||
  releasedUnfiled.get();

let loaded = false;

/**
 * Keeps the history in step, from when there is any.
 * @param {boolean} live Hears of changes at once. A room has a connection already, so a page that
 *   opens in one waits for the end of the game, unless it must get its player back.
 */
export function useKeeping(live) {
  useEffect(() => {
    let started = false;
    function start() {
      if (started || !hasAnything() || !(live || loaded || wasRestored())) return;
      started = loaded = true;
      withKeeper((keeper) => keeper.stayInTouch(live));
    }
    start();
    const stops = [digest.subscribe(start), onToken(start)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [live]);
}

/** @param {import("../../session/types.js").View} view The server records a game that it ran. */
export function useHistory({ room, seat, local }) {
  const ended = !local && seat !== null && room.phase === "over";
  useEffect(() => {
    if (ended) withKeeper((keeper) => keeper.onRoomGameEnded(room));
  }, [ended, room.id, room.game]);
}
