/** Takes over the games that an earlier release stored. They are held until the player agrees. */

import { parseEntry } from "../game/entry.js";
import { withOwnId } from "../game/entryId.js";
import { kindKey } from "../game/records.js";
import { changeHistory, readGames } from "./buckets.js";
import { isLasting } from "./database.js";
import { digestOf } from "./digest.js";
import { addGames, announceChange, redigest } from "./history.js";
import { recordsWithoutGames } from "./records.js";
import { releasedUnfiled } from "./released.js";
import { changeSyncState, syncState } from "./syncState.js";
import { addValues, changeValues } from "./values.js";
import { yourGames } from "./yourGames.js";

/** @import { Entry } from "../game/entry.js" */
/** @import { BestRow } from "../game/records.js" */
/** @import { Upload } from "./values.js" */

/**
 * An earlier release erased a record and left its games. So where one of its games is better than
 * its record, that one was erased.
 * @param {Entry[]} games
 * @param {BestRow[]} best
 * @returns {[string, number][]} The values that say so.
 */
export function erasuresIn(games, best) {
  /** @type {Map<string, {row: number, at: number}>} */
  const erased = new Map();
  for (const { row, at, ...kind } of digestOf(games).results) {
    const key = kindKey(kind);
    if (best.some((record) => kindKey(record) === key && record.row <= row)) continue;
    const other = erased.get(key) ?? { row, at };
    erased.set(key, { row: Math.min(row, other.row), at: Math.max(at, other.at) });
  }
  return [...erased].map(([key, { row, at }]) => [`erased/${key}/${row}`, at]);
}

export async function fileReleased() {
  const found = releasedUnfiled.get();
  const { takingOver } = syncState.get();
  if (!found && !takingOver) return;
  // The server records a game that is still under way.
  const goesOn = (/** @type {{id: string, game: number}} */ { id, game }) =>
    yourGames.get().some((one) => one.id === id && one.game === game && one.phase !== "over");
  const missed = (found?.open ?? []).filter((seat) => seat?.last?.guesses?.[0] && !goesOn(seat));
  const games = [...(found?.ended ?? []), ...missed.map(({ last }) => last)].flatMap(
    (game) => parseEntry(game) ?? [],
  );
  if (takingOver) {
    const filed = (await readGames()).filter(({ upload }) => upload === "held");
    addValues(erasuresIn([...filed, ...games], recordsWithoutGames()), { released: true });
  }
  await addGames(games.map((game) => ({ ...withOwnId(game), upload: "held" })));
  await redigest();
  if (!isLasting()) return;
  releasedUnfiled.remove();
  changeSyncState({ takingOver: false });
}

/** Lets the server have what an earlier release stored. */
export async function shareHeld() {
  /** @type {<Thing extends {upload: Upload}>(thing: Thing) => Thing} */
  const share = (thing) => (thing.upload === "held" ? { ...thing, upload: "due" } : thing);
  await fileReleased();
  await changeHistory("all", ({ changeEach }) => changeEach(share));
  changeValues(share);
  await announceChange();
}
