/** How a field of rivals stands: in full, and as a strip for a phone. */

import { describeRow } from "../../board/describe.js";
import { RowClues } from "../../board/Row.jsx";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Avatar } from "../players/Avatar.jsx";
import { breakerName, isSeated, seatName } from "../players/names.js";
import { Score } from "../table/index.js";
import { BreakerAvatar, Nameplate } from "./Nameplate.jsx";
import { progressOf, ranked } from "./standing.js";

/** @import { Contest } from "./contest.jsx" */

/** @param {Contest} props */
export function Standings({ view, shown, onPick }) {
  const { room, presence } = view;
  const { rules } = room.settings;
  const boardless = [...room.seats.entries()].filter(
    ([seat]) => !view.boards.some((board) => board.breaker === seat && isSeated(room, board)),
  );
  return (
    <>
      <ol class="standings" aria-label={t("contest-standings")}>
        {ranked(view).map((board) => {
          const last = board.rows.at(-1);
          return (
            <li key={board.breaker}>
              <button
                type="button"
                aria-pressed={board === shown}
                disabled={!onPick}
                onClick={() => onPick?.(board)}
              >
                <Nameplate view={view} board={board}>
                  {isSeated(room, board) && (
                    <Score points={room.seats[board.breaker]?.score ?? 0} />
                  )}
                </Nameplate>
                <span class="standing-clues">
                  {board.rows.map((row, index) => (
                    <RowClues key={index} row={row} rules={rules} />
                  ))}
                </span>
                {last && (
                  <span class="visually-hidden">
                    {describeRow(rules, last, board.rows.length - 1)}
                  </span>
                )}
              </button>
            </li>
          );
        })}
        {boardless.map(
          ([seat, player]) =>
            player && (
              <li key={`seat ${seat}`} class="nameplate boardless">
                <Avatar view={view} seat={seat} />
                <span class="player-text">
                  <strong class="one-line">
                    {seat === view.seat ? t("seat-you") : seatName(room, seat)}
                  </strong>{" "}
                  <small>{t("contest-nextOne")}</small>
                </span>
                <Score points={player.score} />
              </li>
            ),
        )}
      </ol>
      {!!presence?.spectators && (
        <p class="field-hint">{t("seat-spectators", { count: presence.spectators })}</p>
      )}
      <p class="field-hint">
        {onPick && t("contest-pick")} {view.room.phase !== "over" && t("contest-pegsHidden")}
      </p>
    </>
  );
}

/**
 * Each rival's rows used and latest clues, in seat order so that nobody jumps about.
 * @param {Contest} props
 */
export function Field({ view, others }) {
  const { room } = view;
  return (
    <span class="racers" data-crowded={others.length > 4}>
      {others.map((board) => (
        <span key={board.breaker} class="racer" data-ending={board.ending}>
          <BreakerAvatar view={view} board={board} />
          <span class="racer-name one-line">{breakerName(room, board)}</span>{" "}
          <span class="visually-hidden">{progressOf(view, board)}.</span>
          <span class="racer-progress" aria-hidden="true">
            {board.rows.length}
            {board.ending ? (
              <Icon name={board.ending === "solved" ? "check" : "close"} />
            ) : (
              <RowClues row={board.rows.at(-1)} rules={room.settings.rules} />
            )}
          </span>
        </span>
      ))}
    </span>
  );
}
