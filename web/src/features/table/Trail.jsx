import "./result.css";
import { Legend } from "../../board/Legend.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useHinted } from "../hints/useHints.js";
import { attempt, Opener, useGame } from "./game.jsx";
import { ChallengeButton, mayReview, ShareResult } from "./lazyParts.js";
import { useTable } from "./Table.jsx";

/** Asks for the next game, under the settings that are on show and no others. */
export function NextGameButton() {
  const { session, view } = useGame();
  const { game, upcoming: settings } = view.room;
  if (!view.may.includes("game:next")) return null;
  return (
    <Button kind="primary" onClick={() => attempt(session, { type: "game:next", game, settings })}>
      {t("next-action")}
    </Button>
  );
}

/** What a finished game came to, and the way on. */
export function Aftermath() {
  const { view, board, status } = useTable();
  const { phase, settings } = view.room;
  const peekedWin = board.role === "breaker" && board.peeked && board.ending === "solved";
  const hinted = useHinted(view.room, board);
  const code =
    phase === "over" &&
    view.mode.passesCodeOn &&
    board.role === "breaker" &&
    board.rows.length > 0 &&
    board.code;
  const why = hinted ? "hints-used" : peekedWin && "peek-noRecord";
  return (
    <>
      {status.note && <p class="earnings">{status.note}</p>}
      {phase === "over" && why && <p class="earnings">{t(why)}</p>}
      <NextGameButton />
      {code && <ChallengeButton rules={settings.rules} board={board} code={code} hinted={hinted} />}
      {status.final && (
        <Button icon="home" href="/">
          {t("menu-home")}
        </Button>
      )}
    </>
  );
}

/** For a screen that has no room for the review itself. */
export function ReviewButtons() {
  const { view, board } = useTable();
  if (!mayReview(view)) return null;
  return (
    <div class="button-row">
      <Opener icon="chart" label={t("review-title")} sheet="review" />
      {board.rows.length > 0 && <ShareResult room={view.room} board={board} />}
    </div>
  );
}

/**
 * The column after the board. A phone has the legend there, until the way on takes its place.
 * @param {import("./Table.jsx").Parent & {onward?: import("preact").ComponentChildren}} props
 */
export function Trail({ onward = <Aftermath />, children }) {
  const { view, wide } = useTable();
  const over = view.room.phase === "over";
  return (
    <div class="game-trail">
      {!wide && !over && <Legend rules={view.room.settings.rules} />}
      {!wide && over && (
        <div class="result">
          {onward}
          <ReviewButtons />
        </div>
      )}
      {children}
    </div>
  );
}
