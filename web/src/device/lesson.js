import { stored, thisTab } from "./storage.js";

/** @type {import("./storage.js").Stored<number>} How many steps of the guided game this tab has done. */
export const lessonStep = stored("lesson", {
  version: 1,
  area: thisTab,
  parse: (saved) => (Number.isInteger(saved) && saved > 0 ? saved : 0),
});
