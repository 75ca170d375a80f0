/** Turns the counts that an earlier release kept apart from the history into values. */

import { parseRecord, recordKey } from "../game/records.js";
import { releasedRoom, releasedStreak } from "./daily.js";
import { DEVICES_OWN, ownPreferences } from "./preferences.js";
import { stored, thisTab } from "./storage.js";
import { changeSyncState } from "./syncState.js";
import { addValues } from "./values.js";

/** @typedef {(saved: any) => [name: string, value: unknown][]} Convert It throws at what is damaged. */

/** Whether records were set aside, until the player has read that. */
export const unreadableRecords = stored("unreadable-records", {
  version: 1,
  area: thisTab,
  parse: Boolean,
});

/** @type {Record<string, Convert>} By their names in storage, and in that release's files. */
export const RELEASED = {
  // One damaged record does not take the others with it.
  records: ({ best }) =>
    [...best.map(parseRecord)].flatMap((one) => (one ? [[`record/${recordKey(one)}`, one]] : [])),
  puzzles: ({ hinted, missed, solved, clean }) =>
    Object.entries({ hinted, missed, solved, clean }).flatMap(([mark, ids]) =>
      ids.map((/** @type {string} */ id) => [`puzzle/${mark}/${id}`, true]),
    ),
  hinted: (keys) => keys.map((/** @type {string} */ key) => [`hinted/${key}`, true]),
  daily: releasedStreak,
  dailyRoom: releasedRoom,
};

/**
 * What that release had yet to file: games that had ended, and those in rooms as last seen.
 * @type {import("./storage.js").Stored<{ended: any[], open: any[]} | undefined>}
 */
export const releasedUnfiled = stored("unfiled", {
  version: 1,
  parse: (saved) => saved && { ended: [...(saved.ended ?? [])], open: [...(saved.open ?? [])] },
});

/** The rest needs IndexedDB, and is left to `fileReleased`. */
export function takeOverReleased() {
  for (const [name, convert] of Object.entries(RELEASED)) {
    const old = stored(name, {
      version: 1,
      area: name === "dailyRoom" ? thisTab : undefined,
      parse: (saved) => saved && convert(saved),
      onSetAside: () => name === "records" && unreadableRecords.set(true),
    });
    const found = old.get();
    if (found?.length > 0) changeSyncState({ held: true });
    if (found && name === "records") changeSyncState({ takingOver: true });
    if (addValues(found ?? [], { released: true })) old.remove();
  }

  const [own, defaults] = [ownPreferences.get(), ownPreferences.parse(undefined)];
  /** @type {ReturnType<Convert>} */
  const chosen = Object.entries(own).flatMap(([name, value]) =>
    DEVICES_OWN.includes(name) || value === Reflect.get(defaults, name)
      ? []
      : [[`setting/${name}`, value]],
  );
  if (chosen.length > 0 && addValues(chosen, { at: 1 })) {
    ownPreferences.set({ ...defaults, sound: own.sound });
  }
}
