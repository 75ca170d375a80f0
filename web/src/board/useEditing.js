/** Joins the editor to the host: whose pegs are being placed, and what confirming them does. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkCode } from "../game/rules.js";
import { applyEdit, completed, EMPTY_HAND, emptyHoles } from "./editor.js";

/** @import { Peg } from "../game/types.js" */
/** @import { Edit, Editor } from "./editor.js" */
/** @import { BoardProps } from "./types.js" */

/**
 * @typedef {object} EditingState
 * @property {boolean} active Whether this viewer can place pegs just now.
 * @property {boolean} isCode Whether the pegs are a code, rather than a guess.
 * @property {Peg[] | null} sent Confirmed here, and not yet part of the host's board.
 * @property {"incomplete" | "repeated" | null} problem Why they cannot be confirmed.
 * @property {boolean} insisted Confirming was tried in spite of the problem.
 * @property {(edit: Edit) => void} edit
 * @property {() => void} confirm
 *
 * @typedef {Editor & EditingState} Editing
 */

/**
 * @param {BoardProps} props
 * @returns {Editing}
 */
export function useEditing({ board, rules, may, draft, onDraft, onConfirmRow, onSetCode }) {
  const row = board.rows.length;
  const isCode = may.includes("set_code");
  // A code stays in here until it is set, so that no host can relay it as a draft.
  const [code, setCode] = useState(emptyHoles(rules));
  const [grip, setGrip] = useState({ cursor: 0, hand: EMPTY_HAND });
  const [insisted, setInsisted] = useState(false);
  const [sent, setSent] = useSent(`${board.phase}/${row}`);

  const active = (isCode || may.includes("guess")) && !sent;
  const guess = draft?.row === row ? draft.pegs : emptyHoles(rules);
  const editor = { ...grip, pegs: isCode ? code : guess };
  // Several edits can arrive between two renders.
  const latest = useRef(editor);
  latest.current = editor;

  /** @param {Editor} state */
  function problemWith(state) {
    const pegs = completed(rules, state.pegs);
    if (isCode && pegs && checkCode(rules, pegs)) return "repeated";
    return pegs ? null : "incomplete";
  }

  /** @param {Edit} change */
  function edit(change) {
    if (!active) return;
    const before = latest.current;
    latest.current = applyEdit(before, change);
    const { pegs, cursor, hand } = latest.current;
    setGrip({ cursor, hand });
    if (pegs === before.pegs) return;
    setInsisted(false);
    if (isCode) setCode(pegs);
    else onDraft({ row, pegs });
  }

  async function confirm() {
    if (!active) return;
    const pegs = completed(rules, latest.current.pegs);
    if (!pegs || problemWith(latest.current)) return setInsisted(true);
    edit({ type: "rewind" });
    setSent(pegs);
    const ack = await (isCode ? onSetCode(pegs) : onConfirmRow(row, pegs));
    if (!ack.ok) setSent(null);
  }

  return {
    ...editor,
    hand: active ? editor.hand : EMPTY_HAND,
    active,
    isCode,
    sent,
    problem: problemWith(editor),
    insisted,
    edit,
    confirm,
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
