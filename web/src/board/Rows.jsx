import { useMemo } from "preact/hooks";
import { shuffledClues, sortedClues } from "../game/scoring.js";
import { t } from "../text/index.js";
import { Clues } from "./Clues.jsx";
import { describeRow } from "./describe.js";
import { emptyHoles } from "./editor.js";
import { Socket } from "./Peg.jsx";
import { sourceSpot } from "./spots.js";
import "./Rows.css";

/** @import { Row } from "../game/types.js" */
/** @import { BoardProps } from "./types.js" */

/** @typedef {Pick<BoardProps, "board" | "rules" | "gameKey" | "preferences" | "pins">} RowsProps */

/**
 * Every row of the board, the first at the bottom. The row in play slides over them.
 * @param {RowsProps} props
 */
export function Rows(props) {
  return (
    <ol class="board-rows" aria-label={t("board.rows")}>
      {Array.from({ length: props.rules.rows }, (_, index) => (
        <SteadyRow key={index} index={index} {...props} />
      ))}
    </ol>
  );
}

/**
 * Rows are most of the board, and a move changes one of them at most.
 * @param {RowsProps & { index: number }} props
 */
function SteadyRow(props) {
  const { board, rules, preferences, pins, index } = props;
  const content = JSON.stringify([board.rows[index] ?? pins, rules, board.phase === "solved"]);
  return useMemo(() => <BoardRow {...props} />, [content, preferences, t("board.rows")]);
}

/** @param {RowsProps & { index: number }} props */
function BoardRow(props) {
  const { board, rules, pins, index } = props;
  const row = board.rows.at(index);
  const kinds = row && clueOrder(row, props);
  const won = board.phase === "solved" && index === board.rows.length - 1;
  return (
    <li class="board-row" data-won={won} aria-hidden={!row}>
      {row && <span class="visually-hidden">{describeRow(row, index)}</span>}
      <span class="row-number" aria-hidden="true">
        {index + 1}
      </span>
      <span class="row-clues" data-scored={Boolean(kinds)}>
        <Clues kinds={kinds ?? Array(rules.pegs).fill(null)} scoring={rules.scoring} />
      </span>
      <span class="holes" data-hidden={row?.pegs === null} data-ghosts={!row}>
        {(row ? (row.pegs ?? emptyHoles(rules)) : pins).map((peg, hole) => (
          <span
            key={hole}
            class="hole"
            style={{ "--turn": hole }}
            {...(peg === null ? {} : sourceSpot(peg, hole))}
          >
            <Socket peg={peg} />
          </span>
        ))}
      </span>
    </li>
  );
}

/**
 * @param {Row} row
 * @param {RowsProps & { index: number }} props
 */
function clueOrder({ exact, misplaced }, { rules, gameKey, preferences, index }) {
  if (exact === null || misplaced === null) return undefined;
  return preferences.sortedClues
    ? sortedClues({ exact, misplaced }, rules.pegs)
    : shuffledClues({ exact, misplaced }, rules.pegs, gameKey, index);
}
