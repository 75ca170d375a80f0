import { noteOn, notesFor, withNotes } from "../../board/input/notes.js";
import { codeSets } from "../../game/codes.js";
import { factsOf, nextStep } from "../../game/reasoning.js";
import { t } from "../../text/index.js";
import { factParams, stepText } from "./words.js";

/** @import { Notes } from "../../board/input/notes.js" */

/**
 * One step on from the player's notes, which it adds to them. A wrong note is put right first.
 * @param {import("../../game/puzzles.js").Puzzle} puzzle
 * @param {Notes} notes
 * @returns {{text: string, rows: number[], notes: Notes}}
 */
export function hintFor(puzzle, notes) {
  const sets = codeSets(puzzle.rules);
  const wrong = factsOf(puzzle, sets).find(
    ({ hole, peg, note }) => (noteOn(notes, hole, peg) ?? note) !== note,
  );
  if (wrong) {
    const text = t("hint-wrongNote", factParams(puzzle.rules, [wrong]));
    return { text, rows: [], notes: withNotes(notes, [wrong]) };
  }
  const step = nextStep(puzzle, sets, ({ hole, peg }) => Boolean(noteOn(notes, hole, peg)));
  if (!step) return { text: t("hint-done"), rows: [], notes };
  return {
    text: stepText(puzzle.rules, puzzle.rows, step),
    rows: step.rows,
    notes: withNotes(notes, step.facts),
  };
}

/**
 * The row without the pegs that would hide a hole's new notes. A peg that they confirm stays.
 * @param {import("../../board/input/editor.js").Holes} pegs
 * @param {Notes} before
 * @param {Notes} after
 */
export const clearOfNotes = (pegs, before, after) =>
  pegs.map((peg, hole) => {
    const noted = `${notesFor(before, hole)}` !== `${notesFor(after, hole)}`;
    return peg !== null && noted && noteOn(after, hole, peg) !== "sure" ? null : peg;
  });
