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

/**
 * Whether a board is a result by now, and so shows only the rows that were played. One that ends
 * while others play on is that only for its breaker.
 * @param {import("../../session/types.js").View} view
 * @param {BoardView} board
 */
export const isFolded = ({ room }, { ending, role }) =>
  room.phase === "over" || Boolean(ending && role === "breaker");

/** With more rows than this, a phone has no room for a headline above them. */
const FEW_ROWS = 7;

/** @param {Partial<Shown> & Parent} props By default the viewer's main board, and its status. */
export function Root(props) {
  const { view, title, wide, openSheet } = useGame();
  const board = /** @type {BoardView} */ (props.board ?? mainBoard(view));
  const detail = useWinNews(view, board);
  const status = props.status ?? { ...statusOf(view, board), ...(detail && { detail }) };
  const hints = useHints(view, board, openSheet);
  const over = view.room.phase === "over";
  const folded = isFolded(view, board);
  const news = isMyTurn(view) ? t("status-guessing-mine") : over && status.title;
  useTitle((view.presence && news) || title);
  useEffect(() => {
    if (board.rows.length > 0) preloadParts();
  }, [board.rows.length > 0]);

  return (
    <main
      class={wide ? "game game-wide" : "game game-narrow"}
      style={folded ? { "--played": Math.max(1, board.rows.length) } : undefined}
      data-over={over || undefined}
      data-folded={folded ? (board.rows.length > FEW_ROWS ? "long" : "short") : undefined}
    >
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
