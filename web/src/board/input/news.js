/** What happens on the board, in words for screen readers. */

import { sentencesText, t } from "../../text/index.js";
import { describeHole, describeRow, pegName, pegNames } from "../describe.js";
import { noteOn, notesFor } from "./notes.js";

/** @import { Board } from "../../game/types.js" */
/** @import { Placed } from "./editor.js" */

/**
 * A name with a note after it, if there is one.
 * @param {string} name
 * @param {import("./notes.js").Note} [note]
 */
export const withNote = (name, note) => (note ? t(`note-${note}`, { name }) : name);

/**
 * @param {Placed} placed
 * @param {number} hole
 */
export function describeNotedHole({ pegs, pins, notes }, hole) {
  const noted = notesFor(notes, hole).map(([peg, note]) => withNote(pegName(peg), note));
  return [describeHole(hole, pegs[hole], pins), ...noted].join("; ");
}

/**
 * What an edit changed. The focus has often moved on from it.
 * @param {Placed} before
 * @param {Placed} after
 */
export function describeChange(before, after) {
  const holes = after.pegs.flatMap((_, hole) => {
    const text = describeNotedHole(after, hole);
    return text === describeNotedHole(before, hole) ? [] : [text];
  });
  const colors = [...Array(10).keys()].flatMap((peg) => {
    const note = noteOn(after.notes, null, peg);
    if (note === noteOn(before.notes, null, peg)) return [];
    return [t(`note-${note ?? "none"}`, { name: pegName(peg) })];
  });
  return sentencesText([...holes, ...colors]);
}

/**
 * What the live region says. It names the row, so equal clues in turn are still news.
 * @param {Board} board
 * @returns {string[]} Sentences, each announced when it appears.
 */
export function latestNews({ rows, phase, shield, code }) {
  const last = rows.at(-1);
  return [
    last && describeRow(last, rows.length - 1),
    phase === "solved" && t("board-solved"),
    shield === "open" && code && t("board-code", { pegs: pegNames(code) }),
  ].filter((sentence) => typeof sentence === "string");
}
