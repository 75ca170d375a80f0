/** Unconfirmed rows, kept so that a reload loses none. */

import { stored } from "./storage.js";

/** @typedef {import("../game/types.js").Draft & {key: string}} KeptDraft */

const KEPT = 6;

/** @param {any} draft */
const usable = (draft) =>
  Number.isInteger(draft?.row) &&
  Array.isArray(draft.pegs) &&
  draft.pegs.every((/** @type {unknown} */ peg) => peg === null || Number.isInteger(peg));

/** @type {import("./storage.js").Stored<KeptDraft[]>} */
export const drafts = stored("drafts", {
  version: 1,
  parse: (saved) => (Array.isArray(saved) ? saved.filter(usable) : []),
});

/** @param {KeptDraft} draft */
export function keepDraft(draft) {
  drafts.set([draft, ...drafts.get().filter(({ key }) => key !== draft.key)].slice(0, KEPT));
}
