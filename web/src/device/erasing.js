/** How this browser's tabs restart together once its player has gone. `features/devices/erase.js` does the erasing. */

import { sealStorage, stored, thisTab } from "./storage.js";

/** @typedef {"" | "removed" | "left"} Why Another device removed this one, or its player left it. */

/** @type {(saved: unknown) => Why} */
const parse = (saved) => (saved === "removed" || saved === "left" ? saved : "");

/** Set until everything is erased, so that the next page finishes what one was closed on. */
export const erasing = stored("erasing", { version: 1, parse });

/** What Home has to say about it. */
export const erased = stored("erased", { version: 1, area: thisTab, parse });

/** Drops what this tab has in its own storage and in memory. */
export function restartTab() {
  sealStorage();
  const why = erased.get();
  try {
    sessionStorage.clear();
  } catch {
    // Blocked, so it holds nothing.
  }
  erased.set(why);
  // Back must not bring this page out of the browser's cache.
  addEventListener("pageshow", () => location.reload());
  location.replace("/");
}
