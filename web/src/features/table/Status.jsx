import { isMyTurn, mainBoard } from "../../session/view.js";
import { Icon } from "../../ui/Icon.jsx";
import { Result } from "./Result.jsx";
import { isFolded, useTable } from "./Table.jsx";

/**
 * Whose move it is, or how the game ended. On a wide screen the children are then the ways on.
 * @param {import("./Table.jsx").Parent} props
 */
export function Status({ children }) {
  const { view, board, status, wide } = useTable();
  const longest = Math.max(status.title.length, status.detail.length);
  return (
    <div class={wide ? "status card" : "status"} data-turn={isMyTurn(view) || undefined}>
      {isFolded(view, board) && <Medal />}
      <div class="status-text" role="status" style={{ "--longest": longest }}>
        <strong style={{ "--letters": status.title.length }}>{status.title}</strong>{" "}
        <span style={{ "--letters": status.detail.length }}>{status.detail}</span>
      </div>
      {wide && view.room.phase === "over" ? <Result>{children}</Result> : children}
    </div>
  );
}

/** Gold for a win, and wood for any other end. The headline says the same in words. */
function Medal() {
  const { view, board, status } = useTable();
  const over = view.room.phase === "over";
  const won =
    status.won ||
    (over ? view.mode.isWon(view, mainBoard(view) ?? board) : board.ending === "solved");
  return (
    <div class="medal" data-won={won}>
      <span>
        <Icon name={won ? (over ? "trophy" : "check") : "flag"} />
      </span>
    </div>
  );
}
