/** The unconfirmed row, the pins, the notes and the hand. Pure: all input becomes an Edit. */

import { GAP, isDigits } from "../../game/rules.js";
import { EMPTY_HAND, swapped, tapChanges } from "./taps.js";

/** @import { Peg, Rules } from "../../game/types.js" */
/** @import { Hand, Tap } from "./taps.js" */

/** @typedef {(Peg | null)[]} Holes */

/**
 * @typedef {object} Placed What outlasts a reload.
 * @property {Holes} pegs
 * @property {Holes} pins Each new row starts with them.
 * @property {import("./notes.js").Notes} notes
 *
 * @typedef {object} Grip
 * @property {number} cursor
 * @property {Hand} hand
 * @property {number[]} order The holes in the order in which they were filled.
 *
 * @typedef {Placed & Grip & { sticky: boolean }} Editor
 *   When `sticky`, a tapped colour goes nowhere, and stays in hand until it is put down.
 */

/**
 * @typedef {Tap
 *   | { type: "type", peg: Peg }
 *   | { type: "point" | "lift" | "remove", hole: number }
 *   | { type: "place" | "pin", hole: number, peg: Peg }
 *   | { type: "swap", from: number, hole: number }
 *   | { type: "step", by: number }
 *   | { type: "fill", pegs: Peg[] }
 *   | { type: "erase" | "take_back" | "pin_cursor" | "unpin_all" | "pencil" | "dismiss"
 *       | "empty_hand" | "rewind" }} Edit
 */

/**
 * The row as it would be confirmed. With the gap in play, an empty hole is one.
 * @param {Rules} rules
 * @param {Holes} holes
 * @returns {Peg[] | null} Null while a hole still needs a peg.
 */
export function completed(rules, holes) {
  const emptyIsGap = rules.gap && !isDigits(rules);
  return emptyIsGap || !holes.includes(null) ? holes.map((peg) => peg ?? GAP) : null;
}

/**
 * @param {Editor} editor
 * @param {Edit} edit
 * @returns {Editor}
 */
export function applyEdit(editor, edit) {
  const next = { ...editor, ...(notingChanges(editor, edit) ?? changesOf(editor, edit)) };
  const filled = [...next.pegs.keys()].filter((hole) => next.pegs[hole] !== editor.pegs[hole]);
  return { ...next, order: [...next.order.filter((hole) => !filled.includes(hole)), ...filled] };
}

/**
 * What an edit does with the pencil, or null if it is about pegs.
 * @param {Editor} editor
 * @param {Edit} edit
 * @returns {Partial<Editor> | null}
 */
export function notingChanges(editor, edit) {
  const { pegs, cursor, hand } = editor;
  /** @param {number | null} hole */
  const pointAt = (hole) => ({
    cursor: hole ?? cursor,
    hand: /** @type {Hand} */ ({ kind: "pencil", hole }),
  });
  if (hand.kind !== "pencil") return edit.type === "pencil" ? pointAt(null) : null;
  switch (edit.type) {
    case "tap_color":
    case "tap_hole":
      return tapChanges(editor, edit);
    case "type":
      return tapChanges(editor, { type: "tap_color", peg: edit.peg });
    case "step": {
      // The whole code is one more stop, between the last hole and the first.
      const hole = ((hand.hole ?? pegs.length) + edit.by + pegs.length + 1) % (pegs.length + 1);
      return pointAt(hole < pegs.length ? hole : null);
    }
    case "dismiss":
      return pointAt(null);
    case "pencil":
    case "empty_hand":
      return { cursor: Math.max(0, pegs.indexOf(null)), hand: EMPTY_HAND };
    default:
      return null;
  }
}

/**
 * @param {Editor} editor
 * @param {Edit} edit
 * @returns {Partial<Editor>}
 */
function changesOf(editor, edit) {
  const { pegs, pins, cursor, order, sticky } = editor;
  const hand = sticky && editor.hand.kind === "color" ? editor.hand : EMPTY_HAND;
  /** @param {number} hole */
  const within = (hole) => Math.max(0, Math.min(pegs.length - 1, hole));

  switch (edit.type) {
    case "tap_color":
    case "tap_hole":
      return tapChanges(editor, edit);
    case "type":
      return { pegs: pegs.with(cursor, edit.peg), cursor: within(cursor + 1), hand };
    case "place":
      return { pegs: pegs.with(edit.hole, edit.peg), cursor: edit.hole, hand };
    case "swap":
      return { pegs: swapped(pegs, edit.from, edit.hole), cursor: edit.hole, hand };
    case "pin":
      return { ...togglePin(editor, edit.hole, edit.peg), hand };
    case "pin_cursor": {
      // Typing has moved on from the peg just placed, so that is the one meant.
      const hole = (pegs[cursor] ?? pins[cursor]) === null ? within(cursor - 1) : cursor;
      const peg = pegs[hole] ?? pins[hole];
      return peg === null ? {} : { ...togglePin(editor, hole, peg), hand };
    }
    case "erase": {
      const hole = pegs[cursor] === null ? within(cursor - 1) : cursor;
      return { pegs: pegs.with(hole, null), cursor: hole, hand };
    }
    case "fill":
      return { pegs: edit.pegs, cursor: 0, hand };
    case "take_back": {
      // A reload forgets the order, and then the last peg is the one furthest along.
      const hole = [...pegs.keys(), ...order].findLast(
        (at) => ![null, pins[at]].includes(pegs[at]),
      );
      return hole === undefined ? {} : { pegs: pegs.with(hole, null), cursor: hole, hand };
    }
    case "unpin_all":
      return { pins: pins.map(() => null), hand };
    case "remove":
      return { pegs: pegs.with(edit.hole, null), cursor: edit.hole, hand };
    case "lift":
      return { cursor: edit.hole, hand: { kind: "moving", hole: edit.hole } };
    case "point":
      return { cursor: edit.hole };
    case "step":
      return {
        cursor: within(cursor + edit.by),
        hand: ["chosen", "landed"].includes(editor.hand.kind) ? EMPTY_HAND : editor.hand,
      };
    case "dismiss":
      return { hand };
    case "pencil":
    case "empty_hand":
      return { hand: EMPTY_HAND };
    case "rewind":
      return { cursor: 0, order: [], hand };
  }
}

/**
 * Unpinning takes the peg out of the row too, unless another has been put over it.
 * @param {Placed} placed
 * @param {number} hole
 * @param {Peg} peg
 */
function togglePin({ pegs, pins }, hole, peg) {
  if (pins[hole] !== peg) return { pegs: pegs.with(hole, peg), pins: pins.with(hole, peg) };
  return { pegs: pegs[hole] === peg ? pegs.with(hole, null) : pegs, pins: pins.with(hole, null) };
}
