/**
 * The layout of any game: a lead column, the board, and a trailing column. On a phone they stack,
 * and the panels give way to the menu. A screen fills them with the parts that it wants.
 */

import "./table.css";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { isMyTurn, mainBoard } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { useHints } from "../hints/useHints.js";
import { useWinNews } from "../records/useWinNews.js";
import { useGame } from "./game.jsx";
import { preloadParts } from "./lazyParts.js";
import { statusOf } from "./status.js";

/** @import { BoardView } from "../../session/types.js" */
/** @typedef {{children?: import("preact").ComponentChildren}} Parent */
/** @typedef {{board: BoardView, status: import("./status.js").Status}} Shown */

const TableContext = createContext(
  /** @type {Shown & {hints: ReturnType<typeof useHints>}} */ ({}),
);

/** The game, with the board that is on the table. */
export const useTable = () => ({ ...useGame(), ...useContext(TableContext) });

/** @param {Partial<Shown> & Parent} props By default the viewer's main board, and its status. */
export function Root(props) {
  const { view, title, wide, openSheet } = useGame();
  const board = /** @type {BoardView} */ (props.board ?? mainBoard(view));
  const detail = useWinNews(view, board);
  const status = props.status ?? { ...statusOf(view, board), ...(detail && { detail }) };
  const hints = useHints(view, board, openSheet);
  const over = view.room.phase === "over";
  const news = isMyTurn(view) ? t("status-tab") : over && status.title;
  useTitle((view.presence && news) || title);
  useEffect(() => {
    if (board.rows.length > 0) preloadParts();
  }, [board.rows.length > 0]);

  return (
    <main class={wide ? "game game-wide" : "game game-narrow"} data-over={over || undefined}>
      <header class={wide ? "game-bar" : "visually-hidden"}>
        {wide && <a href="/">Pegbreak</a>}
        <h1>{title}</h1>
      </header>
      <TableContext value={{ board, status, hints }}>{props.children}</TableContext>
    </main>
  );
}

/** @param {Parent} props */
export const Lead = ({ children }) => <div class="game-lead">{children}</div>;

/**
 * Whose move it is, or how the game ended.
 * @param {Parent} props
 */
export function Status({ children }) {
  const { view, status, wide } = useTable();
  const longest = Math.max(status.title.length, status.detail.length);
  return (
    <div class={wide ? "status card" : "status"} data-turn={isMyTurn(view) || undefined}>
      <div class="status-text" role="status" style={{ "--longest": longest }}>
        <strong style={{ "--letters": status.title.length }}>{status.title}</strong>{" "}
        <span style={{ "--letters": status.detail.length }}>{status.detail}</span>
      </div>
      {children}
    </div>
  );
}
