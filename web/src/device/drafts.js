/** Unconfirmed rows, pins, notes and half-placed codes, kept so that a reload loses none. */

import { stored, thisTab } from "./storage.js";

/** @import { Draft } from "../game/types.js" */

/**
 * @typedef {object} DraftExtras
 * @property {string} key `room/game/breaker`.
 * @property {Draft["pegs"]} [pins]
 * @property {Record<string, "out" | "sure" | undefined>} [notes]
 * @property {string} [local] For a game on this device, what it takes the place of: each mode has one
 *   save, and each exercise its own.
 *
 * @typedef {Draft & DraftExtras} KeptDraft
 */

/** How many rooms keep their drafts. Games on this device always do. */
const ROOMS_KEPT = 8;

/** @param {unknown} pegs */
const areHoles = (pegs) =>
  Array.isArray(pegs) && pegs.every((peg) => peg === null || Number.isInteger(peg));

/** @param {any} notes */
export const areNotes = (notes) =>
  Boolean(notes) && Object.values(notes).every((note) => note === "out" || note === "sure");

/** @param {any} draft */
const usable = (draft) =>
  typeof draft?.key === "string" &&
  Number.isInteger(draft.row) &&
  areHoles(draft.pegs) &&
  areHoles(draft.pins ?? []) &&
  areNotes(draft.notes ?? {});

/** @param {KeptDraft} draft An earlier release had one place for all the puzzles of a level. */
const inOwnPlace = (draft) =>
  /^(puzzle|position)-/.test(draft.key) ? { ...draft, local: draft.key.split("/")[0] } : draft;

/** @type {import("./storage.js").Stored<KeptDraft[]>} */
export const drafts = stored("drafts", {
  version: 1,
  parse: (saved) => (Array.isArray(saved) ? saved.filter(usable).map(inOwnPlace) : []),
});

/** @param {KeptDraft} draft */
const roomOf = ({ key, local }) => local ?? key.split("/")[0];

/**
 * Replaces the room's earlier draft.
 * @param {KeptDraft} draft
 */
export function keepDraft(draft) {
  const all = [draft, ...drafts.get().filter((other) => roomOf(other) !== roomOf(draft))];
  const online = all.filter(({ local }) => !local).slice(0, ROOMS_KEPT);
  drafts.set([...all.filter(({ local }) => local), ...online]);
}

/** @param {string} room */
export const forgetDraft = (room) =>
  drafts.set(drafts.get().filter((draft) => roomOf(draft) !== room));

/**
 * Only this tab has it, since the breaker may be playing in the next one.
 * @type {import("./storage.js").Stored<{key: string, pegs: Draft["pegs"]} | null>}
 */
export const codeDraft = stored("code", {
  version: 1,
  parse: (saved) => (areHoles(saved?.pegs) ? saved : null),
  area: thisTab,
});

/**
 * Takes what a seat has brought along by a private link.
 * @param {string} room
 * @param {string} packed Another program may have made it, so what does not fit is left out.
 */
export function unpackDrafts(room, packed) {
  try {
    const { draft, code } = JSON.parse(packed);
    if (usable(draft) && roomOf(draft) === room) keepDraft(draft);
    if (code?.key.startsWith(`${room}/`) && areHoles(code.pegs)) codeDraft.set(code);
  } catch {
    // The seat has come all the same.
  }
}
