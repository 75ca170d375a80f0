/** Moves finished games into the history. */

import { addGames } from "../../device/history.js";
import { stored } from "../../device/storage.js";
import { dropEnded, unfiled } from "../../device/unfiled.js";
import { parseEntry } from "../../game/entry.js";
import { t } from "../../text/index.js";
import { isOffline } from "../../ui/network.js";
import { toast } from "../../ui/Toasts.jsx";

/** Firefox puts the request to its user, so it is made only once unbidden. */
const askedToPersist = stored("askedToPersist", { version: 1, parse: Boolean });

/** The finished games that the history does not have yet. */
export const waitingGames = () => unfiled.get().ended.flatMap((game) => parseEntry(game) ?? []);

/** @returns {Promise<boolean>} Whether the browser took them. If not, they wait for another try. */
export async function fileGames() {
  const { ended } = unfiled.get();
  if (ended.length === 0) return true;
  try {
    await addGames(waitingGames());
  } catch {
    return false;
  }
  dropEnded(ended);
  if (!askedToPersist.get()) navigator.storage?.persist?.();
  askedToPersist.set(true);
  return true;
}

let warned = false;

export async function fileOrWarn() {
  if ((await fileGames()) || warned) return;
  warned = true;
  toast(t("history-notKept"));
}

/** Also finds the games that ended while the page was closed. */
export async function catchUp() {
  await fileGames();
  if (unfiled.get().open.length === 0 || isOffline()) return;
  await (await import("../../session/missed.js")).lookForEndings();
  await fileGames();
}
