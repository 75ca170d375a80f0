/** The other board of a duel: in full, and as a strip for a phone. */

import { Board } from "../../board/Board.jsx";
import { emptyHoles } from "../../board/editor.js";
import { Socket } from "../../board/Peg.jsx";
import { preferences } from "../../device/preferences.js";
import { gameKeyOf } from "../../game/key.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Nameplate, RowClues } from "./Nameplate.jsx";
import { breakerName } from "./standing.js";

/** @import { RivalsProps } from "./RoomGame.jsx" */

const nothing = () => {};
const done = async () => /** @type {const} */ ({ ok: true });

/** A board that allows no move never calls these. */
const NO_MOVES = {
  may: [],
  onPlace: nothing,
  onAct: nothing,
  onShield: nothing,
  onNext: nothing,
  onConfirmRow: done,
  onSetCode: done,
  onGiveClues: done,
};

/** @param {RivalsProps} props */
export function OtherBoard({ view, others: [board] }) {
  const { room } = view;
  const { rules } = room.settings;
  return (
    <div class="other-board">
      <Nameplate view={view} board={board} />
      <Board
        {...NO_MOVES}
        aside={t("contest.boardOf", { name: breakerName(room, board) })}
        gameKey={gameKeyOf(room, board)}
        board={board}
        rules={rules}
        preferences={useStored(preferences)}
        unconfirmed={board.draft?.pegs ?? emptyHoles(rules)}
        pins={emptyHoles(rules)}
      />
    </div>
  );
}

/**
 * The pegs being placed, or else the latest row with its clues.
 * @param {RivalsProps} props
 */
export function OtherRow({ view, others: [board] }) {
  const { rules } = view.room.settings;
  const placing = board.draft?.pegs.some((peg) => peg !== null) ? board.draft : null;
  const row = placing ? undefined : board.rows.at(-1);
  return (
    <Nameplate view={view} board={board}>
      <span class="other-row">
        <RowClues row={row} rules={rules} />
        {((placing ?? row)?.pegs ?? emptyHoles(rules)).map((peg, hole) => (
          <Socket key={hole} peg={peg} />
        ))}
      </span>
    </Nameplate>
  );
}
