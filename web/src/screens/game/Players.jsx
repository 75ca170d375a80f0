import { roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { seatName } from "./status.js";

/** @import { BoardView, View } from "../../session/types.js" */

/**
 * Who holds each seat, how they stand, and the score.
 * @param {{view: View, board: BoardView, onFree?: (seat: number) => void}} props
 */
export function Players({ view, board, onFree }) {
  const { room, presence } = view;
  const scored = room.seats.length > 1 && (room.phase !== "waiting" || room.game > 1);
  return (
    <>
      <ul class="players">
        {room.seats.map((player, seat) => (
          <li key={seat}>
            <Avatar view={view} seat={seat} />
            <span class="player-text">
              <strong>{player ? seatName(room, seat) : t("seat.free")}</strong>
              <small>{aboutSeat(view, board, seat)}</small>
            </span>
            {onFree && view.mayFreeSeats.includes(seat) && (
              <Button
                kind="quiet"
                icon="unseat"
                label={t("free.label", { name: seatName(room, seat) })}
                onClick={() => onFree(seat)}
              />
            )}
            {player && scored && (
              <span
                class="player-score"
                role="img"
                aria-label={t("seat.points", { count: player.score })}
              >
                {player.score}
              </span>
            )}
          </li>
        ))}
      </ul>
      {!!presence?.spectators && (
        <p class="field-hint">{t("seat.spectators", { count: presence.spectators })}</p>
      )}
    </>
  );
}

/**
 * @param {View} view
 * @param {BoardView} board
 * @param {number} seat
 */
function aboutSeat({ room, seat: mine, presence, shared }, board, seat) {
  const player = room.seats[seat];
  if (!player)
    return room.phase === "waiting" && t(seat === board.maker ? "role.maker" : "role.breaker");
  const role = roleOf(room, board, seat);
  const facts = [
    seat === mine && !shared && t("seat.you"),
    role !== "spectator" && t(`role.${role}`),
    role === "breaker" && board.peeked && t("seat.peeked"),
    player.ready && t("seat.ready"),
    presence?.online[seat] === false && t("seat.away"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {{view: View, seat: number}} props */
function Avatar({ view: { room, presence }, seat }) {
  const player = room.seats[seat];
  const online = presence?.online[seat];
  return (
    <span
      class="avatar"
      data-seat={player ? seat % 2 : "free"}
      data-online={player && online !== undefined ? String(online) : undefined}
      aria-hidden="true"
    >
      {player && (player.named ? [...player.name][0] : <Icon name="person" />)}
    </span>
  );
}

/**
 * The same at a glance, for a phone's status line.
 * @param {{view: View, onClick: () => void}} props
 */
export function ScoreChip({ view, onClick }) {
  const { room, presence } = view;
  const scores = room.seats.map((player) => player?.score ?? 0).join(" : ");
  const spectators = presence?.spectators ?? 0;
  return (
    <button type="button" class="score-chip" onClick={onClick}>
      <span class="visually-hidden">{t("match.title")}</span>
      {room.seats.length > 1 && (
        <span class="score-chip-match">
          <Avatar view={view} seat={0} />
          {scores}
          <Avatar view={view} seat={1} />
        </span>
      )}
      {room.seats.length === 1 && t("status.game", { game: room.game })}
      {spectators > 0 && <small>{t("seat.spectators", { count: spectators })}</small>}
    </button>
  );
}
