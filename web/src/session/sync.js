/** When this tab exchanges history with the server. */

import { isLasting } from "../device/database.js";
import { filedDigest } from "../device/digest.js";
import { clearGames, fileGames, onHistoryChange, redigest } from "../device/history.js";
import { hasToken, onToken, token } from "../device/identity.js";
import { dropTries } from "../device/ladderTries.js";
import { fileReleased } from "../device/releasedGames.js";
import { saves } from "../device/saves.js";
import { same } from "../device/storage.js";
import { dropSaves } from "../device/syncedSaves.js";
import { changeSyncState, syncOutcome, syncState } from "../device/syncState.js";
import { unfiled } from "../device/unfiled.js";
import { isProgress, values } from "../device/values.js";
import { exchange, INTERRUPTED, isEmpty, outbox } from "./exchange.js";
import { askServer, holdOpen, overhear } from "./playerSocket.js";

/** Gathers changes that come together, and lets the tap that made them be painted first. */
const PAUSE_MS = 300;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;
/** The server has a game within 2 s of its end. */
const RECORDING_MS = 5000;

/** The server may know something new. */
let behind = true;
/** A save has changed since the last exchange. */
let moved = false;
/** @type {boolean | undefined} Whether the player has another device. */
let linked;
let failures = 0;

/** @param {import("../device/syncState.js").SyncOutcome} state */
function report(state) {
  if (!same(state, syncOutcome.get())) syncOutcome.set(state);
}

/** @returns {Promise<boolean>} Whether the server has everything. */
async function sync() {
  await fileReleased();
  await fileGames();
  const before = await outbox();
  // Settings alone are no reason to become known to the server.
  const worthAToken = before.games.length > 0 || before.values.some(({ name }) => isProgress(name));
  if (!hasToken() && !worthAToken) return rest("unknown", before);
  if (!behind && isEmpty(before)) return rest("kept", before);

  if (linked === undefined) {
    const answer = await askServer("player:devices", {});
    if (!answer.ok) return fallShort(answer.error, before.games.length);
    linked = answer.devices.length > 1;
  }
  behind = moved = false;
  const sharing = linked || syncState.get().told;
  const playing = location.pathname.startsWith("/play");
  const began = token.get();
  /** @type {typeof askServer} What was meant for one player must not reach the next on this device. */
  const ask = async (name, argument) =>
    began && began !== token.get() ? { ok: false, error: INTERRUPTED } : askServer(name, argument);
  const refusal = await exchange(ask, { playing, sharing });
  const left = await outbox();
  if (refusal) return fallShort(refusal, left.games.length);
  if (isEmpty(left)) return rest("kept", left);
  // It changed meanwhile, or else the server took it and does not list it.
  retry();
  return false;
}

/**
 * @param {"unknown" | "kept"} state
 * @param {{withheld: boolean}} outbox
 */
function rest(state, { withheld }) {
  failures = 0;
  report({ state, withheld });
  return !withheld;
}

/**
 * @param {import("../game/types.js").Refusal} refusal
 * @param {number} games
 */
function fallShort({ code, reason }, games) {
  const passing = code === "unavailable" || /^too_many_(commands|connections)$/.test(reason);
  report({ state: passing ? "waiting" : "refused", reason, games });
  behind = true;
  retry();
  return false;
}

/** @type {Promise<unknown>} */
let current = redigest().catch(() => {});
/** @type {Promise<boolean> | undefined} */
let next;

let afterSync = () => {};

/** @param {() => void} listener */
export function onSynced(listener) {
  afterSync = listener;
}

/** One at a time, and at most one waiting. */
function run() {
  next ??= current.then(() => {
    next = undefined;
    return sync().catch(() => {
      report({ state: "refused", reason: "storage" });
      retry();
      return false;
    });
  });
  current = next.then(() => afterSync());
  return next;
}

/** @type {Record<string, ReturnType<typeof setTimeout> | undefined>} */
const timers = {};

function retry() {
  clearTimeout(timers.retry);
  const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  timers.retry = setTimeout(soon, wait);
}

/** A hidden tab catches up when it is shown again. */
function soon() {
  if (document.hidden) return;
  timers.soon ??= setTimeout(() => {
    timers.soon = undefined;
    run();
  }, PAUSE_MS);
}

function catchUp() {
  behind = true;
  soon();
}

/** @returns {Promise<boolean>} Whether everything is on the server. */
export function syncNow() {
  behind = true;
  linked = undefined;
  return run();
}

/** Whether this device has all of its player's games, once those that have just ended are filed. */
export async function hasWholeHistory() {
  // Without a token there is no other copy, so the server need not be waited for.
  const known = hasToken();
  await (known ? run() : fileReleased().then(fileGames));
  return known ? syncOutcome.get().state === "kept" : isLasting();
}

/** Hears of the game that has just ended in a room. */
export function awaitGame() {
  setTimeout(holdOpen(), RECORDING_MS);
  catchUp();
}

/** Erases this device's copy of all that follows the player. What it keeps to itself, it goes on keeping. */
export async function dropHistory() {
  const { deviceOnly } = syncState.get();
  for (const store of [syncState, syncOutcome, unfiled, values, filedDigest]) store.remove();
  changeSyncState({ deviceOnly });
  dropSaves({ all: true });
  dropTries();
  await clearGames().catch(() => {});
}

for (const event of /** @type {const} */ (["connect", "player:update"])) {
  overhear(event, () => {
    linked = undefined;
    catchUp();
  });
}
overhear("history:update", catchUp);
onToken(catchUp);
onHistoryChange(soon);
for (const store of [unfiled, values, syncState]) store.subscribe(soon);
for (const save of Object.values(saves)) {
  save.subscribe(() => {
    moved = true;
    if (linked) catchUp();
  });
}
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return catchUp();
  behind = moved;
  run();
});
run();
