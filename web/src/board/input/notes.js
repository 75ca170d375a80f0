/** What a breaker has worked out and jotted down. Notes are never checked, and block no move. */

/** @import { Peg } from "../../game/types.js" */

/** @typedef {"out" | "sure"} Note */
/** @typedef {Record<string, Note | undefined>} Notes By `hole/peg`, or `code/peg` for all holes. */

/** As many as can be read in one hole. */
export const MOST_MARKS = 4;

/**
 * @param {Notes} notes
 * @param {number | null} hole Null for the whole code.
 * @param {Peg} peg
 */
export const noteOn = (notes, hole, peg) => notes[`${hole ?? "code"}/${peg}`];

/**
 * The pegs that have a note for this hole, in order.
 * @param {Notes} notes
 * @param {number} hole
 * @returns {[Peg, Note][]}
 */
export const notesFor = (notes, hole) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].flatMap((peg) => {
    const note = noteOn(notes, hole, peg);
    return note ? [[peg, note]] : [];
  });

/**
 * A hole's notes in the fewest marks: its certain colour, or those that are crossed out, or, once
 * those are many, the ones that are left, which have no note.
 * @param {Notes} notes
 * @param {number} hole
 * @param {readonly Peg[]} symbols
 * @returns {[Peg, Note?][]}
 */
export function marksFor(notes, hole, symbols) {
  const noted = notesFor(notes, hole);
  const sure = noted.filter(([, note]) => note === "sure");
  if (sure.length > 0) return sure;
  const left = symbols.filter(
    (peg) => !noteOn(notes, hole, peg) && noteOn(notes, null, peg) !== "out",
  );
  return noted.length > MOST_MARKS && left.length > 0 ? left.map((peg) => [peg]) : noted;
}

/**
 * @param {Notes} notes
 * @param {{hole: number | null, peg: Peg, note?: Note}[]} changes A hole has one certain colour.
 * @returns {Notes}
 */
export const withNotes = (notes, changes) =>
  changes.reduce((before, { hole, peg, note }) => {
    const key = `${hole ?? "code"}/${peg}`;
    const kept = Object.entries(before).filter(
      ([other, old]) =>
        other !== key && !(note === "sure" && old === note && other.startsWith(`${hole}/`)),
    );
    return Object.fromEntries(note ? [...kept, [key, note]] : kept);
  }, notes);

/**
 * Crosses a colour out, then marks it as certain, then clears it.
 * @param {Notes} notes
 * @param {number | null} hole
 * @param {Peg} peg
 */
export function cycleNote(notes, hole, peg) {
  const old = noteOn(notes, hole, peg);
  return withNotes(notes, [
    { hole, peg, note: old ? (old === "out" ? "sure" : undefined) : "out" },
  ]);
}
