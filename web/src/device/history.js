/** This device's copy of the player's history. Like storage itself, each function here can fail. */

import { parseEntry } from "../game/entry.js";
import { covers, originOf, revived } from "../game/entryId.js";
import { MODES } from "../game/modes.js";
import { recordKey } from "../game/records.js";
import { grouped } from "../game/statistics.js";
import { changeHistory, readGames } from "./buckets.js";
import { isLasting, transact } from "./database.js";
import { dailyOf, digestOf, filedDigest } from "./digest.js";
import { isHinted } from "./hinted.js";
import { isErased, keepRecord, records, recordsWithoutGames } from "./records.js";
import { same } from "./storage.js";
import { changeSyncState, syncState } from "./syncState.js";
import { unfiled } from "./unfiled.js";
import { addValues, values } from "./values.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { Kept } from "./buckets.js" */
/** @import { Upload } from "./values.js" */

/** Tells this tab's listeners, and the other tabs', that the history has changed. */
const CHANGES = "pegbreak:history";

/** @param {() => void} listener */
export function onHistoryChange(listener) {
  const channel = new BroadcastChannel(CHANGES);
  channel.onmessage = listener;
  return () => channel.close();
}

/**
 * The newest first.
 * @param {number} [most]
 * @returns {Promise<Kept[]>}
 */
export async function allGames(most) {
  const games = await readGames(most);
  const all = values.get();
  const hadHints = (/** @type {Entry} */ { id, mode }) =>
    mode && MODES[mode]?.offersHints && isHinted(id.slice(0, originOf(id).lastIndexOf("/")), all);
  return games.map((game) => (hadHints(game) ? { ...game, hinted: true } : game));
}

/** Makes anew what follows from the games. */
export async function redigest() {
  const games = await allGames();
  const isHeld = (/** @type {{upload: Upload}} */ { upload }) => upload === "held";
  const digest = digestOf(games);
  if (!same(digest, filedDigest.get())) filedDigest.set(digest);
  changeSyncState({ held: games.some(isHeld) || Object.values(values.get()).some(isHeld) });
}

export async function announceChange() {
  await redigest();
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(null);
  channel.close();
}

/** @param {Entry[]} games */
const idsOf = (games) => games.map(({ id }) => id);

/**
 * Adds those that it lacks. A game replaces what an earlier release saw of it in part.
 * @param {(Entry & {upload?: Upload})[]} games
 * @param {{revive?: boolean}} [options] Whether a deleted game comes back.
 * @returns {Promise<number>} How many were new.
 */
export async function addGames(games, { revive = false } = {}) {
  let changed = false;
  const added = await changeHistory(idsOf(games), ({ log, changeOrigin }) => {
    let count = 0;
    for (const game of games) {
      let { id } = game;
      while (revive && log.deleted.has(id)) id = revived(id);
      changeOrigin(id, (ofOrigin) => {
        if (log.deleted.has(id) || ofOrigin.some((one) => one.id === id || covers(one, game)))
          return ofOrigin;
        const parts = ofOrigin.filter((one) => covers(game, one));
        for (const part of parts) markDeleted(log, part);
        if (parts.length === 0) count++;
        changed = true;
        const upload = game.upload === "held" ? "held" : "due";
        return [...ofOrigin.filter((one) => !parts.includes(one)), { ...game, id, upload }];
      });
    }
    return count;
  });
  if (changed) await announceChange();
  return added;
}

/** @param {Entry} game */
export const isDevicesOwn = ({ kind }) => kind === "alone" || kind === "shared";

/**
 * The server hears nothing of a game that it was never meant to have, unless another device sends it.
 * @param {import("./buckets.js").Log} log
 * @param {Kept} game
 */
export function markDeleted(log, game) {
  const stays = game.upload === "due" && syncState.get().deviceOnly && isDevicesOwn(game);
  log.deleted.set(game.id, stays || game.upload === "held" ? "held" : "due");
}

/**
 * Tidying the list costs no record and no streak: what these games added to them becomes a value.
 * @param {Kept[]} games
 */
export async function deleteGames(games) {
  const best = new Map(records.get().map((record) => [recordKey(record), record]));
  const standing = new Set(recordsWithoutGames().map(recordKey));
  for (const result of digestOf(games).results) {
    const record = best.get(recordKey(result));
    if (record && !standing.has(recordKey(record)) && !isErased(result)) keepRecord(record);
  }
  for (const [released, some] of grouped(games, ({ upload }) => upload === "held")) {
    const dailies = some.filter(({ day }) => day).map(dailyOf);
    addValues(
      dailies.map((game) => [`played/${game.day}/${game.ending}`, game]),
      { released },
    );
  }
  await changeHistory(idsOf(games), ({ log, changeOrigin }) => {
    for (const game of games) {
      markDeleted(log, game);
      changeOrigin(game.id, (ofOrigin) => ofOrigin.filter(({ id }) => id !== game.id));
    }
  });
  unfile(games);
  await announceChange();
}

/** @param {Entry[]} games */
function unfile(games) {
  const ids = new Set(idsOf(games));
  unfiled.set(unfiled.get().filter(({ id }) => !ids.has(id)));
}

/** Moves the games that have ended here into the history. */
export async function fileGames() {
  const ended = unfiled.get();
  if (ended.length === 0) return;
  await addGames(ended.flatMap((game) => parseEntry(game) ?? []));
  if (isLasting()) unfile(ended);
}

export async function clearGames() {
  await transact("readwrite", (store) => store.clear());
  await announceChange();
}
