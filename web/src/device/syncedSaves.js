/**
 * How a game under way follows the player. Each device puts its latest save in a value, `game/MODE/ID`.
 * A device that takes up another's game shares that value from then on, and if both go on in
 * different ways, it takes a new one. So no game under way replaces another.
 */

import { hash } from "../game/hash.js";
import { isUnderWay } from "../game/match.js";
import { replay } from "../game/replay.js";
import { randomHex } from "./random.js";
import { otherGames, saves } from "./saves.js";
import { same, stored } from "./storage.js";
import { readValue, setValue, values } from "./values.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { Save } from "../game/match.js" */
/** @import { LocalMode } from "../game/modes.js" */

const MODES = /** @type {LocalMode[]} */ (Object.keys(saves));

/**
 * By mode, the `name` of this device's value. `agreed` marks its save as it last came from the server.
 * `ignored` marks a game that the player doesn't want here.
 * @type {import("./storage.js").Stored<Record<string, {name?: string, agreed?: string, ignored?: string[]} | undefined>>}
 */
export const syncedAs = stored("threads", {
  version: 1,
  parse: (saved) => (saved instanceof Object ? saved : {}),
});

/**
 * @param {LocalMode} mode
 * @param {{name?: string, agreed?: string, ignored?: string[]}} changes
 */
function changeSyncedAs(mode, changes) {
  const changed = { ...syncedAs.get(), [mode]: { ...syncedAs.get()[mode], ...changes } };
  if (!same(changed, syncedAs.get())) syncedAs.set(changed);
}

/** @param {Save | null} save */
const markOf = (save) => (save ? `${save.opening.id}/${hash(JSON.stringify(save.log))}` : "");

/**
 * @param {LocalMode} mode
 * @param {string} [name]
 */
export function saveIn(mode, name = "") {
  try {
    return saves[mode].parse(readValue(name));
  } catch {
    return null;
  }
}

/**
 * @param {Save} later
 * @param {Save} earlier
 */
const goesOnFrom = (later, earlier) =>
  markOf({ ...later, log: later.log.slice(0, earlier.log.length) }) === markOf(earlier);

/**
 * Whether a save has something to lose, which it hasn't if the history has that game's end.
 * @param {Save | null} save
 * @param {Entry[]} games
 */
export function isOpen(save, games) {
  if (!save) return false;
  const match = replay(save);
  const { id, game, board } = match;
  const isItsEnd = (/** @type {Entry} */ entry) =>
    entry.id.startsWith(`${id}/${game}/`) &&
    entry.code === board.code?.join("") &&
    board.rows.every(({ pegs }, row) => pegs.join("") === entry.guesses[row]);
  return isUnderWay(match) && (board.ending !== null || !games.some(isItsEnd));
}

/** @param {LocalMode} mode */
function publish(mode) {
  const mine = saves[mode].get();
  const known = syncedAs.get()[mode]?.name;
  if (!mine || !(known || isUnderWay(replay(mine)))) return;
  const name = known ?? `game/${mode}/${randomHex(6)}`;
  changeSyncedAs(mode, { name });
  if (markOf(mine) !== markOf(saveIn(mode, name))) setValue(name, mine);
}

/**
 * Goes on with the game in another value. This device's own waits in the one that it leaves.
 * @param {LocalMode} mode
 * @param {string} name
 */
export function takeUp(mode, name) {
  const theirs = saveIn(mode, name);
  if (!theirs) return;
  publish(mode);
  changeSyncedAs(mode, { name, agreed: markOf(theirs) });
  saves[mode].set(theirs);
  otherGames.set(otherGames.get().filter((other) => other.name !== name));
}

/**
 * Stops offering a value's game, until it is played on.
 * @param {LocalMode} mode
 * @param {string} name
 */
export function ignore(mode, name) {
  const ignored = [markOf(saveIn(mode, name)), ...(syncedAs.get()[mode]?.ignored ?? [])];
  changeSyncedAs(mode, { ignored: ignored.slice(0, 20) });
  otherGames.set(otherGames.get().filter((other) => other.name !== name));
}

/**
 * Takes what another device has played in this one's value.
 * @param {LocalMode} mode
 * @param {Entry[]} games
 */
function catchUp(mode, games) {
  const { name = "", agreed } = syncedAs.get()[mode] ?? {};
  const [mine, theirs] = [saves[mode].get(), saveIn(mode, name)];
  if (!theirs || values.get()[name].upload !== "done" || markOf(theirs) === agreed) return;
  changeSyncedAs(mode, { agreed: markOf(theirs) });
  if (mine && goesOnFrom(mine, theirs)) return;
  if (!mine || markOf(mine) === agreed || goesOnFrom(theirs, mine)) saves[mode].set(theirs);
  else if (!isOpen(theirs, games)) return;
  else if (isOpen(mine, games)) changeSyncedAs(mode, { name: undefined, agreed: undefined });
  else saves[mode].set(theirs);
}

/**
 * The open games in other values, the latest first.
 * @param {LocalMode} mode
 * @param {Entry[]} games
 */
function othersOf(mode, games) {
  const { name: own, ignored = [] } = syncedAs.get()[mode] ?? {};
  const mine = saves[mode].get();
  return Object.entries(values.get())
    .filter(([name]) => name.startsWith(`game/${mode}/`) && name !== own)
    .sort(([, one], [, other]) => other.at - one.at)
    .map(([name]) => name)
    .filter((name) => {
      const save = saveIn(mode, name);
      if (!save || ignored.includes(markOf(save)) || (mine && goesOnFrom(mine, save))) return false;
      return isOpen(save, games);
    });
}

/**
 * Brings the saves and their values into step, just after the server's values have been read.
 * @param {Entry[]} games
 * @param {{playing: boolean, sharing: boolean}} page Another game is only offered while one is on screen.
 */
export function followGames(games, { playing, sharing }) {
  const offers = MODES.flatMap((mode) => {
    catchUp(mode, games);
    const [latest] = othersOf(mode, games);
    if (latest && !playing && !isOpen(saves[mode].get(), games)) takeUp(mode, latest);
    if (sharing) publish(mode);
    return othersOf(mode, games).map((name) => ({ mode, name }));
  });
  if (!same(offers, otherGames.get())) otherGames.set(offers);
}

/** @param {{all: boolean}} which Or only the saves that have not been played on since the server had them. */
export function dropSaves({ all }) {
  for (const mode of MODES) {
    if (all || markOf(saves[mode].get()) === syncedAs.get()[mode]?.agreed) saves[mode].remove();
  }
  syncedAs.remove();
  otherGames.remove();
}
