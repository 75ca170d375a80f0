import { roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { seatName } from "./status.js";

/** @import { BoardView, View } from "../../session/types.js" */

/**
 * Who holds each seat, how they stand, and the score.
 * @param {{view: View, board?: BoardView, onFree?: (seat: number) => void}} props
 */
export function Players({ view, board, onFree }) {
  const { room, presence } = view;
  const scored = room.seats.length > 1 && (room.phase !== "waiting" || room.game > 1);
  const free = room.seats.filter((player) => !player).length;
  // One line stands for all the free seats.
  const lastFree = room.seats.lastIndexOf(null);
  const listed = [...room.seats.entries()].filter(([seat, player]) => player || seat === lastFree);
  const soleBoard = view.boards.length === 1 ? board : undefined;
  return (
    <>
      <ul class="players">
        {listed.map(([seat, player]) => (
          <li key={seat}>
            <Avatar view={view} seat={seat} />
            <span class="player-text">
              <strong>{player ? seatName(room, seat) : t("seat.free", { count: free })}</strong>
              <small>{aboutSeat(view, soleBoard, seat)}</small>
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
 * @param {BoardView | undefined} board Roles tell players apart only when they share one board.
 * @param {number} seat
 */
function aboutSeat({ room, seat: mine, presence, shared }, board, seat) {
  const player = room.seats[seat];
  if (!player) {
    const role = seat === board?.maker ? "maker" : "breaker";
    return board && room.phase === "waiting" && t(`role.${role}`);
  }
  const role = board ? roleOf(room, board, seat) : "spectator";
  const facts = [
    seat === mine && !shared && t("seat.you"),
    player.computer && t(`computer.${player.computer}`),
    role !== "spectator" && t(`role.${role}`),
    role === "breaker" && board?.peeked && t("seat.peeked"),
    player.ready && !player.computer && t("seat.ready"),
    presence?.online[seat] === false && t("seat.away"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {{view: View, seat: number}} props */
export function Avatar({ view: { room, presence }, seat }) {
  const player = room.seats[seat];
  const online = player?.computer ? undefined : presence?.online[seat];
  const nameless = room.seats.length > 2 ? seat + 1 : <Icon name="person" />;
  const initial = player?.named ? [...player.name][0] : nameless;
  return (
    <span
      class="avatar"
      data-seat={player ? seat : "free"}
      data-computer={player?.computer}
      data-online={player && online !== undefined ? String(online) : undefined}
      aria-hidden="true"
    >
      {player && (player.computer ? <Icon name="computer" /> : initial)}
    </span>
  );
}

/**
 * The two seats whose scores matter most: the viewer's and the best of the others.
 * @param {View} view
 */
function headToHead({ room, seat }) {
  const weight = (/** @type {number} */ index) =>
    index === seat ? Number.MAX_SAFE_INTEGER : (room.seats[index]?.score ?? -1);
  return [...room.seats.keys()]
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, 2)
    .sort();
}

/**
 * The same at a glance, for a phone's status line.
 * @param {{view: View, onClick: () => void}} props
 */
export function ScoreChip({ view, onClick }) {
  const { room, presence } = view;
  const scoreOf = (/** @type {number} */ seat) => room.seats[seat]?.score ?? 0;
  const [left, right] = headToHead(view);
  const spectators = presence?.spectators ?? 0;
  return (
    <button type="button" class="score-chip" onClick={onClick}>
      <span class="visually-hidden">{t("match.title")}</span>
      {room.seats.length > 1 && (
        <span class="score-chip-match">
          <Avatar view={view} seat={left} />
          {scoreOf(left)} : {scoreOf(right)}
          <Avatar view={view} seat={right} />
        </span>
      )}
      {room.seats.length === 1 && t("status.game", { game: room.game })}
      {spectators > 0 && <small>{t("seat.spectators", { count: spectators })}</small>}
    </button>
  );
}
