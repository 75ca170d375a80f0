/** What a tap does: one table, by what the hand holds and what is tapped. */

import { cycleNote } from "./notes.js";

/** @import { Peg } from "../../game/types.js" */
/** @import { Editor, Holes } from "./editor.js" */

/**
 * What the last tap left for the next one.
 * @typedef {{ kind: "empty" }
 *   | { kind: "color", peg: Peg }
 *   | { kind: "landed", hole: number, peg: Peg, under: Peg | null }
 *   | { kind: "aim" }
 *   | { kind: "chosen", hole: number, justLanded?: true }
 *   | { kind: "moving", hole: number }
 *   | { kind: "pencil", hole: number | null }} Hand
 */

/** @typedef {{ type: "tap_color", peg: Peg } | { type: "tap_hole", hole: number }} Tap */
/** @typedef {(editor: Editor, tapped: number) => Partial<Editor>} Rule Given the colour, or the hole. */

/** @type {Hand} */
export const EMPTY_HAND = { kind: "empty" };

/** @type {Record<Hand["kind"], Rule[]>} "Its own peg" is the one that landed, was chosen or moves. */
// biome-ignore format: a table
const RULES = {
  //       a colour  an empty hole  a pinned peg  its own peg   another peg
  empty:  [land,     aim,           unpin,        choose,       choose],
  color:  [land,     put,           put,          put,          put],
  landed: [land,     redirect,      unpin,        chooseLanded, choose],
  aim:    [fill,     aim,           unpin,        choose,       choose],
  chosen: [change,   aim,           unpin,        letGo,        choose],
  moving: [change,   swap,          swap,         letGo,        swap],
  pencil: [note,     noteAt,        noteAt,       noteAt,       noteAt],
};

/**
 * @param {Editor} editor
 * @param {Tap} tap
 */
export function tapChanges(editor, tap) {
  const [onColor, onEmpty, onPinned, onOwn, onOther] = RULES[editor.hand.kind];
  if (tap.type === "tap_color") return onColor(editor, tap.peg);
  const { hole } = tap;
  if (editor.pegs[hole] === null) return onEmpty(editor, hole);
  if (editor.pegs[hole] === editor.pins[hole]) return onPinned(editor, hole);
  return (hole === ownHole(editor) ? onOwn : onOther)(editor, hole);
}

/** @param {Editor} editor */
const ownHole = ({ hand, cursor }) => ("hole" in hand ? hand.hole : null) ?? cursor;

/**
 * @param {Holes} pegs
 * @param {number} from
 * @param {number} to
 */
export const swapped = (pegs, from, to) => pegs.with(to, pegs[from]).with(from, pegs[to]);

/**
 * Puts a peg in, and the cursor on the first hole that is still empty.
 * @param {Holes} pegs
 * @param {number} hole
 * @param {Peg} peg
 */
function withPeg(pegs, hole, peg) {
  const filled = pegs.with(hole, peg);
  return { pegs: filled, cursor: filled.includes(null) ? filled.indexOf(null) : hole };
}

/** @type {Rule} Into the first empty hole. With none, or when colours are sticky, into the hand. */
function land({ pegs, hand, sticky }, peg) {
  const hole = pegs.indexOf(null);
  if (hole >= 0 && !sticky) {
    return { ...withPeg(pegs, hole, peg), hand: { kind: "landed", hole, peg, under: null } };
  }
  const again = hand.kind === "color" && hand.peg === peg;
  return { hand: again ? EMPTY_HAND : { kind: "color", peg } };
}

/** @type {Rule} */
function put({ pegs, hand, sticky }, hole) {
  const peg = "peg" in hand ? hand.peg : null;
  return { pegs: pegs.with(hole, peg), cursor: hole, hand: sticky ? hand : EMPTY_HAND };
}

/** @type {Rule} The peg that landed was meant for this hole. Any peg that it covered comes back. */
function redirect(editor, hole) {
  const [{ pegs, hand }, from] = [editor, ownHole(editor)];
  const under = "under" in hand ? hand.under : null;
  return { pegs: pegs.with(hole, pegs[from]).with(from, under), cursor: hole, hand: EMPTY_HAND };
}

/** @type {Rule} */
function aim(_, hole) {
  return { cursor: hole, hand: { kind: "aim" } };
}

/** @type {Rule} A sticky colour would go nowhere next, so then the aim moves on to an empty hole. */
function fill({ pegs, cursor, sticky }, peg) {
  const filled = withPeg(pegs, cursor, peg);
  const next = filled.pegs.indexOf(null, filled.pegs.includes(null, cursor) ? cursor : 0);
  return sticky && next >= 0 ? { ...filled, cursor: next } : { ...filled, hand: EMPTY_HAND };
}

/** @type {Rule} */
function choose(_, hole) {
  return { cursor: hole, hand: { kind: "chosen", hole } };
}

/**
 * Red, hole 1, blue changes red to blue. But it is also how "a colour, then its hole" begins, so
 * the blue peg counts as having landed: a tap on an empty hole sends it there and brings red back.
 * @type {Rule}
 */
function chooseLanded(_, hole) {
  return { cursor: hole, hand: { kind: "chosen", hole, justLanded: true } };
}

/** @type {Rule} */
function change(editor, peg) {
  const [{ pegs, hand }, hole] = [editor, ownHole(editor)];
  return {
    ...withPeg(pegs, hole, peg),
    hand: "justLanded" in hand ? { kind: "landed", hole, peg, under: pegs[hole] } : EMPTY_HAND,
  };
}

/** @type {Rule} */
function letGo(_, hole) {
  return { cursor: hole, hand: EMPTY_HAND };
}

/** @type {Rule} */
function swap(editor, hole) {
  return { pegs: swapped(editor.pegs, ownHole(editor), hole), cursor: hole, hand: EMPTY_HAND };
}

/** @type {Rule} The peg stays, and a colour would replace it. */
function unpin({ pins }, hole) {
  return { pins: pins.with(hole, null), cursor: hole, hand: { kind: "aim" } };
}

/** @type {Rule} */
function note({ notes, hand }, peg) {
  return { notes: cycleNote(notes, "hole" in hand ? hand.hole : null, peg) };
}

/** @type {Rule} A second tap goes back to notes on the whole code. */
function noteAt({ hand }, hole) {
  const again = "hole" in hand && hand.hole === hole;
  return { cursor: hole, hand: { kind: "pencil", hole: again ? null : hole } };
}
