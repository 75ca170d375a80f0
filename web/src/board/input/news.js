/** What happens on the board, in words for screen readers. */

import { sentencesText, t } from "../../text/index.js";
import { describeHole, describeRow, pegName, pegNames } from "../describe.js";
import { noteOn, notesFor } from "./notes.js";

/** @import { Board, Rules } from "../../game/types.js" */
/** @import { Placed } from "./editor.js" */

/**
 * A name with a note after it, if there is one.
 * @param {string} name
 * @param {import("./notes.js").Note} [note]
 */
export const withNote = (name, note) => (note ? t(`note-${note}`, { name }) : name);

/**
 * @param {Rules} rules
 * @param {Placed} placed
 * @param {number} hole
 */
export function describeNotedHole(rules, { pegs, pins, notes }, hole) {
  const noted = notesFor(notes, hole).map(([peg, note]) => withNote(pegName(peg, rules), note));
  return [describeHole(rules, hole, pegs[hole], pins), ...noted].join("; ");
}

/**
 * What an edit changed. The focus has often moved on from it.
 * @param {Rules} rules
 * @param {Placed} before
 * @param {Placed} after
 */
export function describeChange(rules, before, after) {
  const holes = after.pegs.flatMap((_, hole) => {
    const text = describeNotedHole(rules, after, hole);
    return text === describeNotedHole(rules, before, hole) ? [] : [text];
  });
  const colors = [...Array(10).keys()].flatMap((peg) => {
    const note = noteOn(after.notes, null, peg);
    if (note === noteOn(before.notes, null, peg)) return [];
    return [t(`note-${note ?? "none"}`, { name: pegName(peg, rules) })];
  });
  return sentencesText([...holes, ...colors]);
}

/**
 * What the live region says. It names the row, so equal clues in turn are still news.
 * @param {Rules} rules
 * @param {Board} board
 * @returns {string[]} Sentences, each announced when it appears.
 */
export function latestNews(rules, { rows, phase, shield, code }) {
  const last = rows.at(-1);
  return [
    last && describeRow(rules, last, rows.length - 1),
    phase === "solved" && t("board-solved"),
    shield === "open" && code && t("board-code", { pegs: pegNames(code, rules) }),
  ].filter((sentence) => typeof sentence === "string");
}
