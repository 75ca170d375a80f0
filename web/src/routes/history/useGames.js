// Loading this brings the games up to date, and finds any that an earlier release left.
import "../../session/sync.js";
import { useLayoutEffect, useState } from "preact/hooks";
import { isLasting } from "../../device/database.js";
import {
  addGames,
  allGames,
  deleteGames,
  fileGames,
  onHistoryChange,
} from "../../device/history.js";
import { afterPaint } from "../../device/paint.js";
import { fileReleased } from "../../device/releasedGames.js";
import { unfiled } from "../../device/unfiled.js";
import { parseEntry } from "../../game/entry.js";
import { t } from "../../text/index.js";
import { offerUndo, toast } from "../../ui/Toasts.jsx";

/** @import { Kept } from "../../device/buckets.js" */

/**
 * @typedef {object} Loaded
 * @property {Kept[]} games
 * @property {boolean} whole For a moment after opening there is only a screenful of them.
 * @property {boolean} failing The browser won't keep them.
 */

const SCREENFUL = 12;

/** @param {number} [most] */
async function read(most) {
  const kept = await allGames(most).catch(() => null);
  const waiting = unfiled
    .get()
    .flatMap((game) => parseEntry(game) ?? [])
    .filter(({ id }) => !kept?.some((game) => game.id === id))
    .map((game) => /** @type {Kept} */ ({ ...game, upload: "due" }));
  const failing = !kept || !isLasting();
  return { games: [...waiting, ...(kept ?? [])], whole: kept?.length !== most || !kept, failing };
}

/**
 * The history, the newest first, as any tab or device changes it. Null until it is read.
 * @param {boolean} listing Whether a screenful is of any use.
 * @returns {Loaded | null}
 */
export function useGames(listing) {
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const [full, setFull] = useState(false);
  useLayoutEffect(() => {
    const load = () => read().then(setLoaded);
    async function open() {
      await fileReleased()
        .then(fileGames)
        .catch(() => setFull(true));
      if (listing) await read(SCREENFUL).then(setLoaded).then(afterPaint);
      await load();
    }
    open();
    return onHistoryChange(load);
  }, []);
  return loaded && full ? { ...loaded, failing: true } : loaded;
}

/** @param {Kept[]} games */
export async function deleteWithUndo(games) {
  const fail = () => toast(t("history-notKept"));
  const restore = (/** @type {Kept[]} */ all) => addGames(all, { revive: true }).catch(fail);
  await deleteGames(games).then(() => offerUndo("history-deleted", games, restore), fail);
}
