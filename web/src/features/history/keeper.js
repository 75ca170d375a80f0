/** Runs the sync for the page, and tells the player what they must know of it. */

import { isLasting } from "../../device/database.js";
import { digest } from "../../device/digest.js";
import { allGames } from "../../device/history.js";
import { hasToken } from "../../device/identity.js";
import { stored } from "../../device/storage.js";
import { changeSyncState, syncOutcome, syncState } from "../../device/syncState.js";
import { isProgress, values } from "../../device/values.js";
import { holdOpen } from "../../session/playerSocket.js";
import { awaitGame, onSynced } from "../../session/sync.js";
import { t } from "../../text/index.js";
import { toast } from "../../ui/Toasts.jsx";
import { keepingText } from "./words.js";

let live = false;
let playedInRoom = false;
/** @type {(() => void) | undefined} */
let letGo;

/** @param {boolean} [wanted] */
export function stayInTouch(wanted = live) {
  live = wanted;
  const held = letGo;
  letGo = live && hasToken() ? holdOpen() : undefined;
  held?.();
}

function tellOnce() {
  if (syncState.get().told || document.hidden) return;
  changeSyncState({ told: true });
  toast(t("keeping-told"), "keeping");
}

/** @param {import("../../game/types.js").Room} room */
export function onRoomGameEnded(room) {
  playedInRoom = true;
  // A whole class would connect at once, with a round still to play. All that can wait until they leave.
  if (room.party) return;
  tellOnce();
  awaitGame();
}

async function serverHasAny() {
  const solved = Object.entries(values.get()).filter(([name]) => isProgress(name));
  const kept = [...(await allGames().catch(() => [])), ...solved.map(([, value]) => value)];
  return kept.some(({ upload }) => upload === "done");
}

/** Firefox puts the request to its user, so it is made only once. */
const askedToPersist = stored("askedToPersist", { version: 1, parse: Boolean });

function askToPersist() {
  if (askedToPersist.get() || digest.get().count === 0) return;
  askedToPersist.set(true);
  navigator.storage?.persist?.();
}

/** @type {Set<string | undefined>} Each is said once on a page. */
const warnings = new Set();

onSynced(async () => {
  stayInTouch();
  askToPersist();
  const now = syncOutcome.get();
  const unkept = !isLasting() && now.state !== "kept" && digest.get().count > 0;
  const costsGames = now.games || (playedInRoom && now.reason === "history_full");
  const isLimit = now.state === "refused" && (costsGames || now.reason === "storage");
  if ((isLimit || unkept) && !warnings.has(now.reason)) {
    warnings.add(now.reason);
    toast(isLimit ? keepingText(now) : t("history-notKept"), "keeping");
  } else if (live && !syncState.get().told && (await serverHasAny())) tellOnce();
});
