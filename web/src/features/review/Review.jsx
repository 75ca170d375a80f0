import "./review.css";
import { useState } from "preact/hooks";
import { scoredRows } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { breakerName } from "../players/names.js";
import { Grades } from "./Grades.jsx";
import { ShareResult } from "./ShareResult.jsx";
import { pathWhileInPlay } from "./shareText.js";

/** @import { BoardView, View } from "../../session/types.js" */

/**
 * The review of a finished game. It opens on the board in view, and offers any others.
 * @param {{view: View, board: BoardView}} props
 */
export function Review({ view, board: inView }) {
  const { room, boards } = view;
  const { rules } = room.settings;
  const [chosen, choose] = useState(inView.breaker);
  const board = boards.find(({ breaker }) => breaker === chosen) ?? inView;
  const rows = scoredRows(board.rows);
  const code = pathWhileInPlay(room) === undefined ? board.code : null;

  return (
    <div class="review">
      {boards.length > 1 && (
        <select
          class="input"
          aria-label={t("review-board")}
          value={board.breaker}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {boards.map((other) => (
            <option key={other.breaker} value={other.breaker}>
              {breakerName(room, other)}
            </option>
          ))}
        </select>
      )}
      <Grades key={board.breaker} rules={rules} rows={rows} code={code} />
      {boards.length > 1 && rows.length > 0 && (
        <ShareResult room={room} board={board} label={t("share-long")} />
      )}
    </div>
  );
}
