/** A single rival's board: in full, and as one row for a phone. */

import { useState } from "preact/hooks";
import { Board } from "../../board/Board.jsx";
import { UncoverButton } from "../../board/input/TopRow.jsx";
import { emptyHoles, RowClues, SmallRow } from "../../board/Row.jsx";
import { gameKeyOf } from "../../game/key.js";
import { t } from "../../text/index.js";
import { breakerName } from "../players/names.js";
import { Nameplate } from "./Nameplate.jsx";

/** @import { Contest } from "./contest.jsx" */

/** @param {Contest} props */
export function OtherBoard({ view, others: [board] }) {
  const { room } = view;
  const { rules } = room.settings;
  const game = gameKeyOf(room, board);
  const [uncoveredIn, uncoverIn] = useState("");
  const [open, uncovered] = [board.shield === "open", uncoveredIn === game];
  const folded = room.phase === "over";
  return (
    <div
      class="other-board"
      data-folded={folded}
      style={{ "--played": Math.max(1, board.rows.length) }}
    >
      <Nameplate view={view} board={board} />
      <Board
        name={t("contest-boardOf", { name: breakerName(room, board) })}
        rules={rules}
        rows={board.rows}
        code={open || uncovered ? board.code : null}
        folded={folded}
        unset={!board.code_set}
        draft={board.phase === "guessing" ? (board.draft?.pegs ?? emptyHoles(rules)) : undefined}
      >
        {board.code && !open && (
          <UncoverButton uncovered={uncovered} onChange={(on) => uncoverIn(on ? game : "")} />
        )}
      </Board>
    </div>
  );
}

/**
 * The pegs being placed, or else the latest row with its clues. A finished board needs the room for its words.
 * @param {Contest} props
 */
export function OtherRow({ view, others: [board] }) {
  if (board.ending) return <Nameplate view={view} board={board} />;
  const { rules } = view.room.settings;
  const placing = board.draft?.pegs.some((peg) => peg !== null) ? board.draft : null;
  const row = placing ? undefined : board.rows.at(-1);
  return (
    <Nameplate view={view} board={board}>
      <SmallRow pegs={(placing ?? row)?.pegs ?? emptyHoles(rules)} rules={rules}>
        <RowClues row={row} rules={rules} />
      </SmallRow>
    </Nameplate>
  );
}
