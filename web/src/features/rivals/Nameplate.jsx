import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Avatar } from "../players/Avatar.jsx";
import { breakerName, isSeated } from "../players/names.js";
import { progressOf } from "./standing.js";

/** @import { BoardView, View } from "../../session/types.js" */

/**
 * Whose board this is, and how far they have got.
 * @param {object} props
 * @param {View} props.view
 * @param {BoardView} props.board
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Nameplate({ view, board, children }) {
  const { room } = view;
  return (
    <span class="nameplate">
      <BreakerAvatar view={view} board={board} />
      <span class="player-text">
        <strong class="one-line">
          {board.role === "breaker" ? t("seat-you") : breakerName(room, board)}
        </strong>{" "}
        <small class="one-line">{progressOf(view, board)}</small>
      </span>
      {children}
      {room.winner === board.breaker && (
        <span class="trophy" role="img" aria-label={t("contest-winner")}>
          <Icon name="trophy" />
        </span>
      )}
    </span>
  );
}

/** @param {{view: View, board: BoardView}} props */
export function BreakerAvatar({ view, board }) {
  // The seat of someone who left may be another player's by now.
  return <Avatar view={view} seat={isSeated(view.room, board) ? board.breaker : -1} />;
}
