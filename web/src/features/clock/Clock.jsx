import "./clock.css";
import { useContext, useEffect } from "preact/hooks";
import { play, SOUNDS } from "../../device/sound.js";
import { timeLeft } from "../../session/view.js";
import { countdownText } from "../../text/duration.js";
import { t } from "../../text/index.js";
import { useRedraw } from "../../ui/hooks.js";
import { InTouch } from "./inTouch.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView } from "../../session/types.js" */

const LOW_MS = 20_000;

/**
 * A board's clock, if it has one. It renders by itself, just as each second turns, and warns
 * the breaker when time is short.
 * @param {{room: Room, board: BoardView}} props
 */
export function Clock({ room, board }) {
  const tick = useRedraw();
  const { clock } = board;
  const left = clock ? timeLeft(room, clock) : 0;
  // Only the server can say that time has run out, since it charges nobody for an outage.
  const inTouch = useContext(InTouch);
  const unknown = Boolean(clock?.running) && (!inTouch || left === 0);
  const running = Boolean(clock?.running) && !unknown;
  const low = !unknown && left <= LOW_MS && board.ending !== "solved";
  const warning = Boolean(clock) && low && board.role === "breaker" && !board.ending;

  useEffect(() => {
    if (!clock || !running) return;
    // Effects come late, and the second may have turned since this was drawn.
    const wait = timeLeft(room, clock) - (Math.ceil(left / 1000) - 1) * 1000;
    const timer = setTimeout(tick, Math.ceil(wait));
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (warning) play(SOUNDS.turn);
  }, [warning]);

  if (!clock) return null;
  return (
    <span class="clock" data-running={running} data-low={low}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" />
        <circle
          cx="10"
          cy="10"
          r="8"
          pathLength={(room.settings.clock ?? 1) * 60_000}
          stroke-dasharray={`${unknown ? 0 : left} 9999999`}
        />
      </svg>
      <span class="visually-hidden">{t("clock-name")}</span>
      <span role="timer" aria-label={unknown ? t("clock-unknown") : undefined}>
        {unknown ? "?:??" : countdownText(left)}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {warning && t("clock-low")}
      </span>
    </span>
  );
}
