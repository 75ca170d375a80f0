import { useLayoutEffect, useState } from "preact/hooks";
import { addGames, allGames, onHistoryChange, removeGames } from "../../device/history.js";
import { afterPaint } from "../../device/paint.js";
import { dropEnded, unfiled } from "../../device/unfiled.js";
import { catchUp, fileGames, waitingGames } from "../../features/history/filing.js";
import { t } from "../../text/index.js";
import { offerUndo, toast } from "../../ui/Toasts.jsx";

/** @import { Entry } from "../../game/entry.js" */

/**
 * @typedef {object} Loaded
 * @property {Entry[]} games
 * @property {boolean} whole For a moment after opening there is only a screenful of them.
 * @property {boolean} failing The browser won't keep them.
 */

const SCREENFUL = 12;

/**
 * The history, the newest first, as any tab changes it. Null until it is read.
 * @returns {Loaded | null}
 */
export function useGames() {
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  useLayoutEffect(() => {
    /** @param {number} [most] */
    async function read(most) {
      const filed = await fileGames();
      const kept = await allGames(most).catch(() => null);
      const waiting = waitingGames().filter(({ id }) => !kept?.some((game) => game.id === id));
      const whole = !kept || kept.length !== most;
      setLoaded({ games: [...waiting, ...(kept ?? [])], whole, failing: !filed || !kept });
    }
    const load = () => read();
    read(SCREENFUL)
      .then(afterPaint)
      .then(load)
      .then(catchUp)
      .catch(() => {});
    const stops = [onHistoryChange(load), unfiled.subscribe(onWaitingChange(load))];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return loaded;
}

/** @param {() => void} listener A move in another tab changes the same store, and is not news. */
function onWaitingChange(listener) {
  let count = unfiled.get().ended.length;
  return () => {
    if (count !== unfiled.get().ended.length) listener();
    count = unfiled.get().ended.length;
  };
}

/** @param {Entry[]} games */
export async function deleteWithUndo(games) {
  const fail = () => toast(t("history-failing"));
  dropEnded(games);
  await removeGames(games).then(
    () => offerUndo("history-deleted", games, (all) => addGames(all).catch(fail)),
    fail,
  );
}
