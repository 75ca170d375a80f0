/**
 * One exchange between this device's history and the server's. Games and deletions only ever add
 * up, and the latest value wins, so devices agree in the end whatever the order.
 *
 * A thing counts as uploaded once the server lists it, never on an ack. So a lost ack, a second tab
 * and a server that was restored from a backup all come to the same: it is sent again.
 */

import { changeAlerts } from "../device/alerts.js";
import { changeHistory, readLog } from "../device/buckets.js";
import { allGames, announceChange, isDevicesOwn, markDeleted } from "../device/history.js";
import { randomHex } from "../device/random.js";
import { same } from "../device/storage.js";
import { dropSaves, followGames } from "../device/syncedSaves.js";
import { changeSyncState, syncState } from "../device/syncState.js";
import { changeValues, values } from "../device/values.js";
import { parseEntry } from "../game/entry.js";
import { replaces } from "../game/entryId.js";

/** @import { Change, Kept } from "../device/buckets.js" */
/** @import { Upload, Value } from "../device/values.js" */
/** @import { Commands, Refusal } from "../game/types.js" */
/** @typedef {typeof import("./playerSocket.js").askServer} Ask */
/** @typedef {Commands["history:list"]["answer"]} Page */

/** The server keeps no more, and takes no longer message or value. */
const MOST_GAMES = 10_000;
const MESSAGE_BYTES = 15_000;
const VALUE_BYTES = 8000;

/** @type {Refusal} */
export const INTERRUPTED = { code: "unavailable", reason: "no_answer", message: "Interrupted." };

/** @type {Refusal} */
const FULL = { code: "rate_limited", reason: "history_full", message: "The store is full." };

/** Values that tell of what was played on this device. */
const OF_OWN_PLAY = /^(game|puzzle|ladder|record|erased|hinted\/(local|position|try))\b/;

/** @param {unknown} thing */
const bytesOf = (thing) => new TextEncoder().encode(JSON.stringify(thing)).length;

/** What the server lacks and may have, and whether anything else stays here. */
export async function outbox() {
  const { deviceOnly, held } = syncState.get();
  const shared = (await allGames()).filter(({ upload }) => upload !== "held");
  const games = shared.filter(
    (game) => game.upload === "done" || !(deviceOnly && isDevicesOwn(game)),
  );
  const due = Object.entries(values.get()).filter(([, { upload }]) => upload === "due");
  const named = due.filter(([name]) => !(deviceOnly && OF_OWN_PLAY.test(name)));
  const { deleted } = await readLog();
  return {
    ids: [...deleted].flatMap(([id, upload]) => (upload === "due" ? id : [])),
    values: named
      .map(([name, { at, value }]) => ({ name, at, value }))
      .filter(({ value }) => bytesOf(value) <= VALUE_BYTES),
    games: games
      .slice(0, MOST_GAMES)
      .flatMap(({ upload, ...game }) => (upload === "due" ? game : []))
      .reverse(),
    withheld:
      held || Math.min(games.length, MOST_GAMES) < shared.length || named.length < due.length,
  };
}

/** @param {Awaited<ReturnType<typeof outbox>>} outbox */
export const isEmpty = ({ ids, values, games }) => ids.length + values.length + games.length === 0;

/**
 * Reads what is new, sends what is due, and reads that back.
 * @param {Ask} ask
 * @param {Parameters<typeof followGames>[1]} page
 * @returns {Promise<Refusal | undefined>} What stood in the way.
 */
export async function exchange(ask, page) {
  const obstacle = await pull(ask);
  if (obstacle && obstacle !== FULL) return obstacle;
  followGames(await allGames(), page);
  const due = await outbox();
  if (isEmpty(due)) return obstacle;
  // Deletions go first, so that nobody sees a game beside its own earlier self.
  const refusals = [
    await push(due.ids, (ids) => ask("history:delete", { ids })),
    await push(due.values, (values) => ask("history:set", { values })),
    await push(due.games, (games) => ask("history:add", { games })),
    await pull(ask),
  ];
  followGames(await allGames(), page);
  return refusals.find(Boolean);
}

/**
 * Sends things in as few messages as they fit in. One that the server won't take holds up no other.
 * @template Thing
 * @param {Thing[]} things
 * @param {(some: Thing[]) => Promise<import("../game/types.js").Ack>} send
 * @param {number} [room] In bytes.
 * @returns {Promise<Refusal | undefined>}
 */
async function push(things, send, room = MESSAGE_BYTES) {
  let invalid;
  for (let from = 0, to = 1; from < things.length; from = to++) {
    let bytes = bytesOf(things[from]);
    for (; to < things.length; to++) {
      bytes += bytesOf(things[to]) + 1;
      if (bytes > room) break;
    }
    const some = things.slice(from, to);
    const answer = await send(some);
    if (answer.ok) continue;
    const splits = answer.error.code === "invalid" && some.length > 1;
    const refusal = splits ? await push(some, send, room / 4) : answer.error;
    if (refusal && refusal.code !== "invalid") return refusal;
    invalid ??= refusal;
  }
  return invalid;
}

/**
 * All that follows a cursor as one page, since storing it page by page would rewrite every bucket
 * each time. If a later page is refused, it has those before, and why.
 * @param {Ask} ask
 * @param {string} [after]
 * @returns {Promise<{page?: Page, refusal?: Refusal}>}
 */
async function readOn(ask, after) {
  /** @type {Page | undefined} */
  let page;
  do {
    const next = await ask("history:list", { after: page?.next ?? after });
    if (!next.ok) return { page, refusal: next.error };
    if (!page || next.reset) page = next;
    else {
      const games = [...page.games, ...next.games];
      const deleted = [...page.deleted, ...next.deleted];
      page = { ...page, ...next, games, deleted, values: [...page.values, ...next.values] };
    }
  } while (page.more);
  return { page, refusal: page.full && FULL };
}

/**
 * @param {Ask} ask
 * @returns {Promise<Refusal | undefined>}
 */
async function pull(ask) {
  if (!syncState.get().copy) changeSyncState({ copy: randomHex(8) });
  const { copy } = syncState.get();
  const cursorIn = (/** @type {Change["log"]} */ log) =>
    log.copy === copy ? log.cursor : undefined;
  const log = await readLog();
  const after = cursorIn(log);
  const { page, refusal } = await readOn(ask, after);
  if (!page) return refusal;
  const { forgotten = 0 } = page;
  const fromStart = after === undefined || Boolean(page.reset);
  const forgets = forgotten > (log.forgotten ?? 0);
  if (page.next === after && !fromStart && !forgets) return refusal;

  const ids = [...page.games.map(({ id }) => id), ...page.deleted];
  const taken = await changeHistory(fromStart || forgets ? "all" : ids, (change) => {
    if (cursorIn(change.log) !== after || syncState.get().copy !== copy) return false;
    if (forgets && after !== undefined) forget(change, forgotten);
    if (forgets) change.log.forgotten = forgotten;
    if (fromStart) startOver(change);
    take(change, page);
    Object.assign(change.log, { copy, cursor: page.next });
    return true;
  });
  // Another tab has read on meanwhile, or the copy was dropped.
  if (!taken) return syncState.get().copy === copy ? pull(ask) : INTERRUPTED;
  if (fromStart || forgets || ids.length > 0 || page.values.some(bearsOnGames))
    await announceChange();
  return refusal;
}

/** @param {{name: string}} value */
const bearsOnGames = ({ name }) => !/^(game|setting)\//.test(name);

/**
 * Drops what the player has had the server forget.
 * @param {Change} change
 * @param {number} when
 */
function forget({ log, changeEach }, when) {
  const isLater = (/** @type {Kept | Value} */ { at, upload }) => upload === "due" && at > when;
  changeEach((game) => (isLater(game) ? game : undefined));
  changeValues((value) => (isLater(value) ? value : undefined));
  log.deleted.clear();
  dropSaves({ all: false });
  // Or the next visit would subscribe again.
  changeAlerts({ on: false, daily: false, told: "" });
}

/** @param {Change} change The server may lack anything, until it has listed it again. */
function startOver({ log, changeEach }) {
  /** @type {<Thing extends {upload: Upload}>(thing: Thing) => Thing} */
  const doubt = (thing) => (thing.upload === "done" ? { ...thing, upload: "due" } : thing);
  changeEach(doubt);
  changeValues(doubt);
  for (const [id, upload] of log.deleted) log.deleted.set(id, doubt({ upload }).upload);
}

/**
 * @param {Change} change
 * @param {Page} page
 */
function take({ log, changeOrigin }, page) {
  for (const id of page.deleted) {
    log.deleted.set(id, "done");
    changeOrigin(id, (ofOrigin) => ofOrigin.filter((game) => game.id !== id));
  }
  for (const entry of page.games.flatMap((game) => parseEntry(game) ?? [])) {
    /** @type {Kept} */
    const game = { ...entry, upload: "done" };
    if (log.deleted.has(game.id)) {
      if (log.deleted.get(game.id) === "held") log.deleted.set(game.id, "due");
      continue;
    }
    changeOrigin(game.id, (ofOrigin) => {
      const others = ofOrigin.filter(({ id }) => id !== game.id);
      // What may not be uploaded must not take the place of what other devices have.
      const beaten = others.some((other) => other.upload === "done" && replaces(other, game));
      const needless = beaten ? [game] : others.filter((other) => replaces(game, other));
      for (const one of needless) markDeleted(log, one);
      return [...others, game].filter((one) => !needless.includes(one));
    });
  }
  const all = { ...values.get() };
  for (const { name, at, value } of page.values) {
    if (!(all[name]?.at > at)) all[name] = { at, value, upload: "done" };
  }
  if (!same(all, values.get())) values.set(all);
}
