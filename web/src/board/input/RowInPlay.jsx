import { scoredRows } from "../../game/scoring.js";
import { clashText } from "../clash.js";
import { describeRow } from "../describe.js";
import { RowClues } from "../Row.jsx";
import { RaisedRow } from "../Rows.jsx";
import { EditableHoles } from "./EditableHoles.jsx";

/** @import { BoardProps } from "./types.js" */
/** @import { Editing } from "./useEditing.js" */

/** @param {Pick<BoardProps, "board" | "rules" | "foresee"> & { editing: Editing }} props */
export function RowInPlay({ board, rules, foresee, editing }) {
  const locked = board.phase === "clues" ? board.rows.at(-1) : undefined;
  const index = board.rows.length - (locked ? 1 : 0);
  const waiting = Boolean(locked ?? editing.sent);
  const foreseen = editing.sent && foresee?.(editing.sent);
  const scored = foreseen && foreseen.exact !== null && foreseen;

  return (
    <RaisedRow index={index} waiting={waiting} active={editing.active}>
      <EditableHoles
        rules={rules}
        editing={editing}
        pegs={locked?.pegs ?? editing.sent ?? editing.pegs}
        coach={index === 0}
        refusal={editing.clash && clashText(rules, scoredRows(board.rows), editing.clash)}
      />
      {scored && <span class="visually-hidden">{describeRow(rules, scored, index)}</span>}
      {scored && <RowClues rules={rules} row={scored} />}
      {!scored && !editing.active && <span class="dots" data-busy={waiting} />}
    </RaisedRow>
  );
}
