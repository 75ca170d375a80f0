import "./game.css";
import "./players.css";
import { useEffect } from "preact/hooks";
import { Legend } from "../../board/Legend.jsx";
import { gameKeyOf } from "../../game/key.js";
import { isMyTurn } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useMedia, useTitle } from "../../ui/hooks.js";
import { Panel } from "../../ui/Panel.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { useHinted, useHints } from "../hints/useHints.js";
import { Hints, mayReview, preloadParts, Review, ShareResult } from "../review/parts.js";
import { sizeName, sizeText } from "../rules/summary.js";
import { PlayedBoard } from "./PlayedBoard.jsx";
import { Players, ScoreChip } from "./Players.jsx";
import { Result } from "./Result.jsx";
import { statusOf } from "./status.js";
import { useDrafts } from "./useDrafts.js";
import { useHelpOffer } from "./useHelpOffer.jsx";
import { attempt } from "./useSession.js";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, Session, View } from "../../session/types.js" */

/** Where there is room for a panel on each side of the board. */
const WIDE = "(min-width: 760px) and (orientation: landscape), (min-width: 1100px)";

export const useWide = () => useMedia(WIDE);

/**
 * @typedef {object} GameScreenProps
 * @property {Session} session
 * @property {View} view
 * @property {BoardView} board
 * @property {string} title
 * @property {import("./Menu.jsx").Sheets} sheets
 * @property {(seat: number) => void} [onFree]
 * @property {import("./status.js").Status} [status] In place of the board's own.
 * @property {ComponentChildren} [notice] Shown ahead of the offer of help.
 * @property {ComponentChildren} [onward] Where to go from a game that has no next one.
 * @property {ComponentChildren} [clock] Beside the status.
 * @property {ComponentChildren} [chip] Beside a phone's status line, in place of the score.
 * @property {ComponentChildren} [caption] Above the board.
 * @property {ComponentChildren} [rivals] Below a phone's status line, or ahead of the panels.
 * @property {ComponentChildren} [secondBoard] For a wide screen; the panels make way for it.
 * @property {ComponentChildren} [panels] For a wide screen; a phone reaches them by the menu.
 * @property {ComponentChildren} [history] For a wide screen, below the score.
 * @property {ComponentChildren} [corner] Beside a phone's legend.
 * @property {ComponentChildren} [children] What takes no space.
 */

/**
 * The layout of any game: status, board, legend and panels.
 * @param {GameScreenProps} props
 */
export function GameScreen(props) {
  const { session, view, board, title, sheets, onFree, notice, chip, rivals, secondBoard } = props;
  const wide = useWide();
  const { id, game, settings } = view.room;
  const status = props.status ?? statusOf(view, board);
  const myTurn = isMyTurn(view);
  const openMenu = () => sheets.show("menu");
  const openHelp = () => sheets.show("help");
  const over = view.room.phase === "over";
  const news = myTurn ? t("status.tab") : over && status.title;
  useTitle((view.presence && news) || title);

  const gameKey = gameKeyOf(view.room, board);
  const row = board.rows.length;
  const placing = useDrafts(session, view, board, gameKey);
  const hints = useHints(view.room, board, sheets);
  const helpOffer = useHelpOffer(board, openHelp);
  const hinted = useHinted(view.room, board);
  const review = mayReview(view) && <Review key={gameKey} view={view} board={board} />;
  useEffect(() => {
    if (row > 0) preloadParts();
  }, [row > 0]);
  // A review that the next game has closed must not come back at its end.
  useEffect(() => {
    if (sheets.shown === "review" && !review) sheets.close();
  }, [!review]);

  const reviewBeside = wide && !secondBoard;
  const aftermath = (
    <>
      {status.note && <p class="earnings">{status.note}</p>}
      {over && hinted && <p class="earnings">{t("hints.used")}</p>}
      {board.may.includes("next") && (
        <Button kind="primary" onClick={() => attempt(session, { type: "game:next", game })}>
          {t("next.action")}
        </Button>
      )}
      {over && props.onward}
      {review && !reviewBeside && (
        <div class="button-row">
          <Button icon="chart" onClick={() => sheets.show("review")}>
            {t("review.title")}
          </Button>
          {row > 0 && <ShareResult room={view.room} board={board} label={t("share.action")} />}
        </div>
      )}
    </>
  );

  // Beside other players' boards the legend goes first and in brief, to stay on screen.
  const crowded = Boolean(rivals || secondBoard);
  const legend = (
    <Panel title={sizeName(settings.rules)}>
      <p class="field-hint">{sizeText(settings.rules)}</p>
      <Legend rules={settings.rules} />
      {!crowded && (
        <Button icon="help" onClick={openHelp}>
          {t("help.title")}
        </Button>
      )}
    </Panel>
  );
  const panels = (
    <>
      {crowded && legend}
      {rivals}
      {review && reviewBeside && sheets.shown !== "review" && (
        <Panel title={t("review.title")}>{review}</Panel>
      )}
      {!crowded && legend}
      {secondBoard && props.history}
      {props.panels}
    </>
  );

  return (
    <main class={wide ? "game game-wide" : "game game-narrow"} data-boards={secondBoard ? 2 : 1}>
      <header class={wide ? "game-bar" : "visually-hidden"}>
        {wide && <a href="/">Pegbreak</a>}
        <h1>{title}</h1>
      </header>

      <div class="game-lead">
        <div class={wide ? "status card" : "status"} data-turn={myTurn || undefined}>
          <div class="status-text" role="status">
            <strong style={{ "--letters": status.title.length }}>{status.title}</strong>{" "}
            <span style={{ "--letters": status.detail.length }}>{status.detail}</span>
          </div>
          {props.clock}
          {wide ? aftermath : chip || <ScoreChip view={view} onClick={openMenu} />}
        </div>
        {notice || helpOffer}
        {hints?.shown && (
          <Hints
            key={`${gameKey}/${row}`}
            rules={settings.rules}
            board={board}
            unconfirmed={placing.unconfirmed}
            onPlace={(pegs) => placing.onPlace({ pegs, pins: placing.pins })}
          />
        )}
        {wide && (
          <Panel title={t("match.game", { game })}>
            <Players view={view} board={board} onFree={onFree} />
          </Panel>
        )}
        {wide ? (secondBoard ? panels : props.history) : rivals}
      </div>

      <div class="game-board">
        {props.caption}
        <PlayedBoard
          key={gameKey}
          session={session}
          view={view}
          board={board}
          placing={placing}
          hints={hints}
          onMenu={openMenu}
          onHelp={openHelp}
        />
        {!wide && over && (
          <Result
            key={`result ${id}/${game}`}
            status={status}
            used={row}
            rows={settings.rules.rows}
          >
            {aftermath}
          </Result>
        )}
      </div>

      <div class="game-trail">
        {wide ? secondBoard || panels : <Legend rules={settings.rules} />}
        {!wide && props.corner}
      </div>
      {props.children}
      {review && sheets.shown === "review" && (
        <Sheet title={t("review.title")} onClose={sheets.close}>
          {review}
        </Sheet>
      )}
    </main>
  );
}
