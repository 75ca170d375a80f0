/** Joins the editor to the host: whose pegs are being placed, and what confirming them does. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasRepeat } from "../../game/rules.js";
import { strictClash } from "../../game/scoring.js";
import { applyEdit, completed, notingChanges } from "./editor.js";
import { EMPTY_HAND } from "./taps.js";

/** @import { Peg } from "../../game/types.js" */
/** @import { Edit, Editor, Grip } from "./editor.js" */
/** @import { BoardProps } from "./types.js" */

/** @typedef {{ before: Editor, after: Editor } | null} LastEdit */

/**
 * @typedef {object} EditingState
 * @property {boolean} myTurn Whether the board waits for this viewer's pegs.
 * @property {boolean} active Whether they can place pegs just now: not once those are sent.
 * @property {boolean} mayNote Also while their row waits for its clues.
 * @property {boolean} isCode Whether the pegs are a code, rather than a guess.
 * @property {Peg[] | null} sent Confirmed here, and not yet part of the host's board.
 * @property {"incomplete" | "repeated" | null} problem Why they cannot be confirmed.
 * @property {import("../../game/scoring.js").Clash | null} clash Why the strict rule has just refused them.
 * @property {"insisted" | "pinned" | null} lastAct To insist is to confirm in spite of the problem.
 * @property {LastEdit} lastEdit Never of a code that has been set.
 * @property {(edit: Edit) => void} edit
 * @property {(key: Edit | "enter") => void} type What a key does, which may be early for its row.
 * @property {() => void} confirm
 *
 * @typedef {Editor & EditingState} Editing
 */

/**
 * @param {BoardProps} props
 * @returns {Editing}
 */
export function useEditing(props) {
  const { board, rules, may, placed, onPlace, onAct, onConfirmRow, onSetCode } = props;
  const row = board.rows.length;
  const isCode = may.includes("code:set");
  const [grip, setGrip] = useState(
    /** @type {Grip} */ ({ cursor: 0, hand: EMPTY_HAND, order: [] }),
  );
  const [lastAct, setLastAct] = useState(/** @type {"insisted" | "pinned" | null} */ (null));
  const [lastEdit, setLastEdit] = useState(/** @type {LastEdit} */ (null));
  const [sent, setSent] = useSent(`${board.phase}/${row}`);

  const myTurn = isCode || may.includes("row:confirm");
  const active = myTurn && !sent;
  const mayNote = props.breaking && (board.phase === "guessing" || board.phase === "clues");
  const editor = { ...grip, ...placed, sticky: props.preferences.stickyColors };
  // Several edits can arrive between two renders.
  const latest = useRef(editor);
  latest.current = editor;

  const early = useEarlyKeys(active, row, edit);

  /** @param {Editor} state */
  function problemWith(state) {
    const pegs = completed(rules, state.pegs);
    const mustDiffer = isCode ? !rules.repeats : rules.distinct;
    if (mustDiffer && hasRepeat(state.pegs.filter((peg) => peg !== null))) return "repeated";
    // Then only the empty holes, which count as gaps, can be alike.
    return pegs && !(mustDiffer && hasRepeat(pegs)) ? null : "incomplete";
  }

  /** @param {Editor} state It is told only to one who presses Check, so the thinking is theirs. */
  function clashOf(state) {
    const pegs = completed(rules, state.pegs);
    return pegs && !problemWith(state) ? strictClash(rules, board.rows, pegs) : null;
  }

  /** @param {Edit} change */
  function takes(change) {
    if (notingChanges(latest.current, change)) return mayNote;
    return active && !(isCode && change.type === "pin_cursor");
  }

  /** @param {Edit} change */
  function edit(change) {
    if (!takes(change)) return void (sent && change.type !== "point" && early.keep(change));
    const before = latest.current;
    const after = applyEdit(before, change);
    latest.current = after;
    const { pegs, pins, notes, cursor, hand, order } = after;
    setGrip({ cursor, hand, order });
    if (`${[pegs, pins]}` === `${[before.pegs, before.pins]}` && notes === before.notes) return;
    setLastAct(
      pins.some((pin, hole) => pin !== null && pin !== before.pins[hole]) ? "pinned" : null,
    );
    setLastEdit({ before, after });
    onPlace({ pegs, pins, notes });
    onAct(actBetween(before, after));
  }

  /** @param {Edit | "enter"} key */
  function type(key) {
    if (key !== "enter" && takes(key)) return edit(key);
    if (active) return key === "enter" && confirm();
    if (!may.includes("clues:confirm")) early.keep(key);
  }

  async function confirm() {
    if (!active) return;
    const pegs = completed(rules, latest.current.pegs);
    if (!pegs || problemWith(latest.current) || clashOf(latest.current))
      return setLastAct("insisted");
    edit({ type: "rewind" });
    // A colour left selected would tell the breaker something of the code.
    if (isCode) edit({ type: "empty_hand" });
    setSent(pegs);
    setLastEdit(null);
    setLastAct(null);
    onAct("lock");
    if (!isCode) early.expect(row + 1);
    const ack = await (isCode ? onSetCode(pegs) : onConfirmRow(row, pegs));
    if (!ack.ok) setSent(null);
  }

  return {
    ...editor,
    hand: myTurn || (mayNote && grip.hand.kind === "pencil") ? grip.hand : EMPTY_HAND,
    myTurn,
    active,
    mayNote,
    isCode,
    sent,
    problem: problemWith(editor),
    clash: active && lastAct === "insisted" ? clashOf(editor) : null,
    lastAct,
    lastEdit: active || mayNote ? lastEdit : null,
    edit,
    type,
    confirm,
  };
}

/**
 * @param {Editor} before
 * @param {Editor} after
 */
function actBetween(before, after) {
  if (after.pins !== before.pins || after.notes !== before.notes) return "pin";
  const count = (/** @type {Editor} */ { pegs }) => pegs.filter((peg) => peg !== null).length;
  return count(after) < count(before) ? "remove" : "place";
}

/**
 * Keys and taps that come while a row awaits its clues are meant for the next one. Enter ends them but does
 * not confirm, since the player has not seen those clues.
 * @param {boolean} active
 * @param {number} row
 * @param {(edit: Edit) => void} edit
 */
function useEarlyKeys(active, row, edit) {
  const early = useRef(/** @type {{ row: number, edits: Edit[], ended?: true } | null} */ (null));
  useLayoutEffect(() => {
    if (!active) return;
    if (early.current?.row === row) early.current.edits.forEach(edit);
    early.current = null;
  }, [active, row]);
  return {
    /** @param {number} next */
    expect(next) {
      early.current = { row: next, edits: [] };
    },
    /** @param {Edit | "enter"} key */
    keep(key) {
      const kept = early.current;
      if (!kept || kept.ended) return;
      if (key !== "enter") kept.edits.push(key);
      else if (kept.edits.length > 0) kept.ended = true;
    },
  };
}

/**
 * Pegs that stand in for the host's answer until the board moves on from this moment.
 * @param {string} moment
 * @returns {[Peg[] | null, (pegs: Peg[] | null) => void]}
 */
function useSent(moment) {
  const [sent, setSent] = useState({ moment, pegs: /** @type {Peg[] | null} */ (null) });
  useLayoutEffect(() => setSent({ moment, pegs: null }), [moment]);
  return [
    sent.moment === moment ? sent.pegs : null,
    (pegs) => setSent((now) => (now.moment === moment ? { moment, pegs } : now)),
  ];
}
