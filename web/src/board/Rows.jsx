import { useMemo } from "preact/hooks";
import { t } from "../text/index.js";
import { describeRow } from "./describe.js";
import { pegLook } from "./look.js";
import { emptyHoles, Holes, RowClues } from "./Row.jsx";
import "./Rows.css";

/** @import { Peg, Row, Rules } from "../game/types.js" */

/**
 * @typedef {object} RowsProps
 * @property {Rules} rules
 * @property {Row[]} rows
 * @property {(Peg | null)[]} [ghosts] Faint pegs in the rows to come.
 * @property {number[]} [marked] The rows that are being talked about.
 */

/**
 * Every row of the board, the first at the bottom. The children lie over them.
 * @param {RowsProps & { reached: number, children?: import("preact").ComponentChildren }} props
 */
export function Rows({ reached, children, ...props }) {
  const { rules, rows, ghosts, marked } = props;
  // Placing a peg changes only the children.
  const list = useMemo(
    () => (
      <ol class="board-rows" aria-label={t("board-rows")}>
        {Array.from({ length: rules.rows }, (_, index) => (
          <BoardRow key={index} index={index} toCome={index >= reached} {...props} />
        ))}
      </ol>
    ),
    [rules, rows, reached, `${ghosts}`, `${marked}`, pegLook(), t("board-rows")],
  );
  return (
    <div class="board-field">
      {list}
      {children}
    </div>
  );
}

/**
 * Rows are most of the board, and a move changes one of them at most, so each is kept as drawn.
 * @param {RowsProps & { index: number, toCome: boolean }} props
 */
function BoardRow({ rules, rows, ghosts, marked, index, toCome }) {
  const row = rows.at(index);
  const look = pegLook();
  const pegs = (row ? row.pegs : ghosts) ?? emptyHoles(rules);
  const isMarked = marked?.includes(index);
  return useMemo(
    () => (
      <li
        class="board-row"
        data-won={row?.exact === rules.pegs}
        data-marked={isMarked}
        data-to-come={toCome}
        aria-hidden={!row}
      >
        {row && <span class="visually-hidden">{describeRow(rules, row, index)}</span>}
        <RowNumber index={index} />
        <RowClues rules={rules} row={row} />
        <Holes pegs={pegs} rules={rules} data-hidden={row?.pegs === null} data-ghosts={!row} />
      </li>
    ),
    [JSON.stringify([row, pegs, rules, isMarked, toCome]), look, t("board-rows")],
  );
}

/** @param {{ index: number }} props */
const RowNumber = ({ index }) => (
  <span class="row-number" aria-hidden="true">
    {index + 1}
  </span>
);

/**
 * One element that climbs the board, so that the focus climbs with it.
 * @param {{ index: number, waiting?: boolean, active?: boolean, children: import("preact").ComponentChildren }} props
 */
export function RaisedRow({ index, waiting, active = false, children }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: Chrome lays out all of a fieldset anew when a child changes
    <div
      role="group"
      class="board-row row-in-play"
      style={{ translate: `0 ${index * -100}%` }}
      data-active={active}
      aria-label={t(waiting ? "board-rowWaiting" : "board-rowInPlay", { row: index + 1 })}
    >
      <RowNumber index={index} />
      {children}
    </div>
  );
}
