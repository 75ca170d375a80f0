import "./players.css";
import { isNewcomer, roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Avatar } from "../players/Avatar.jsx";
import { seatName } from "../players/names.js";
import { attempt, useGame } from "./game.jsx";

/** @import { View } from "../../session/types.js" */

/** @param {View} view With no one else playing or watching, there is nobody to list. */
export const isAlone = ({ room, seat, presence }) =>
  room.seats.length === 1 && seat !== null && !presence?.spectators;

/** Who holds each seat, how they stand, and the score. */
export function Players() {
  const { view } = useGame();
  const { room, presence } = view;
  const scored = room.seats.length > 1 && (room.phase !== "waiting" || room.game > 1);
  const free = room.seats.filter((player) => !player).length;
  // One line stands for all the free seats.
  const lastFree = room.seats.lastIndexOf(null);
  const listed = [...room.seats.entries()].filter(([seat, player]) => player || seat === lastFree);
  return (
    <>
      <ul class="players">
        {listed.map(([seat, player]) => (
          <li key={seat}>
            <Avatar view={view} seat={seat} />
            <span class="player-text">
              <strong class="one-line">
                {player ? seatName(room, seat) : t("seat-free", { count: free })}
              </strong>
              <small>{aboutSeat(view, seat)}</small>
            </span>
            {player && seat !== view.seat && <FreeSeat seat={seat} />}
            {player && scored && <Score points={player.score} />}
          </li>
        ))}
      </ul>
      {!!presence?.spectators && (
        <p class="field-hint">{t("seat-spectators", { count: presence.spectators })}</p>
      )}
    </>
  );
}

/** @param {{points: number}} props */
export const Score = ({ points }) => (
  <span class="player-score" role="img" aria-label={t("seat-points", { count: points })}>
    {points}
  </span>
);

/** @param {{seat: number}} props */
function FreeSeat({ seat }) {
  const { session, view, openSheet } = useGame();
  const { game, version, seats } = view.room;
  if (!view.may.includes("seat:free")) return null;
  const name = seatName(view.room, seat);
  const ask = () =>
    openSheet({
      title: t("free-title", { name }),
      text: t(seats[seat]?.computer ? "computer-free-text" : "free-text"),
      action: t("free-action"),
      onConfirm: () => attempt(session, { type: "seat:free", game, seat, version }),
    });
  return <Button kind="quiet" icon="unseat" label={t("free-label", { name })} onClick={ask} />;
}

/**
 * @param {View} view
 * @param {number} seat
 */
function aboutSeat(view, seat) {
  const { room, seat: mine, presence, shared } = view;
  const isPast = room.seats.some((other) => isNewcomer(room, other));
  const board = isPast ? undefined : view.mode.rolesFrom(view);
  const player = room.seats[seat];
  if (!player) {
    const role = seat === board?.maker ? "maker" : "breaker";
    return board && room.phase === "waiting" && t(`role-${role}`);
  }
  const role = board ? roleOf(room, board, seat) : "spectator";
  const facts = [
    seat === mine && !shared && t("seat-you"),
    player.computer && t(`strength-${player.computer}`),
    role !== "spectator" && t(`role-${role}`),
    role === "breaker" && board?.peeked && t("board-peeked"),
    player.ready && !player.computer && t("seat-ready"),
    presence?.online[seat] === false && t("seat-away"),
  ];
  return facts.filter(Boolean).join(" · ");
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

/** The same at a glance, for a phone's status line. */
export function ScoreChip() {
  const { view, openSheet } = useGame();
  const { room, presence } = view;
  const scoreOf = (/** @type {number} */ seat) => room.seats[seat]?.score ?? 0;
  const [left, right] = headToHead(view);
  const spectators = presence?.spectators ?? 0;
  return (
    <button type="button" class="score-chip" onClick={() => openSheet("menu")}>
      <span class="visually-hidden">{t("match-title")}</span>
      {room.seats.length > 1 && (
        <span class="score-chip-match">
          <Avatar view={view} seat={left} />
          {/* Apart, each score keeps beside its player when the page runs right to left. */}
          <span>{scoreOf(left)}</span> : <span>{scoreOf(right)}</span>
          <Avatar view={view} seat={right} />
        </span>
      )}
      {room.seats.length === 1 && t("status-game", { game: room.game })}
      {spectators > 0 && <small>{t("seat-spectators", { count: spectators })}</small>}
    </button>
  );
}
