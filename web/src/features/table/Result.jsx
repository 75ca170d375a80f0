import "./result.css";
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

/** What a finished game came to, and the next one. */
export function Aftermath() {
  const { view, board, status } = useTable();
  const peekedWin = board.role === "breaker" && board.peeked && board.ending === "solved";
  const why = useHinted(view.room, board) ? "hints-used" : peekedWin && "peek-noRecord";
  return (
    <>
      {status.note && <p class="earnings">{status.note}</p>}
      {view.room.phase === "over" && why && <p class="earnings">{t(why)}</p>}
      <NextGameButton />
      {status.final && (
        <Button kind="primary" href="/">
          {t("menu-home")}
        </Button>
      )}
    </>
  );
}

/** For a screen that has no room for the review itself. */
export const ReviewButtons = () =>
  mayReview(useGame().view) && <Opener icon="chart" label={t("review-title")} sheet="review" />;

/**
 * The buttons of a finished game. The children's primary one and Share are large, and the rest quiet.
 * @param {import("./Table.jsx").Parent} props
 */
export function Result({ children }) {
  const { view, board, status, wide } = useTable();
  const { room, mode } = view;
  const hinted = useHinted(room, board);
  const played = board.rows.length > 0;
  const code = played && mode.passesCodeOn && board.role === "breaker" && board.code;
  return (
    <div class="result">
      {children}
      {played && mayReview(view) && <ShareResult room={room} board={board} late={status.late} />}
      {!wide && <ReviewButtons />}
      {code && (
        <ChallengeButton rules={room.settings.rules} board={board} code={code} hinted={hinted} />
      )}
    </div>
  );
}
