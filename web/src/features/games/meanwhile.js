import { t } from "../../text/index.js";
import { seatName } from "../players/names.js";
import { resultText } from "../players/resultText.js";

/**
 * @param {import("../../game/types.js").Room} room
 * @returns {import("../../device/yourGames.js").Glimpse}
 */
export const glimpseOf = ({ game, phase, seats, boards }) => ({
  game,
  over: phase === "over",
  seated: seats.flatMap((player, seat) => (player ? seat : [])),
  coded: boards.flatMap(({ maker, code_set }) => (code_set ? (maker ?? []) : [])),
  rows: Object.fromEntries(boards.map(({ breaker, rows }) => [breaker, rows.length])),
});

/**
 * What the others have done in a room since it was last seen, in the order in which it happened.
 * @param {import("../../device/yourGames.js").Glimpse} seen
 * @param {Pick<import("../../session/types.js").View, "room" | "seat">} view
 * @returns {string[]}
 */
export function newsSince(seen, { room, seat: own }) {
  const sameGame = room.game === seen.game;
  const others = room.seats.flatMap((player, seat) => (player && seat !== own ? seat : []));
  /** @param {number} seat */
  const who = (seat) => ({ name: seatName(room, seat) });

  const joined = others.filter((seat) => !seen.seated.includes(seat));
  const left = seen.seated.filter((seat) => !room.seats[seat]);
  const results = (room.results ?? []).filter(({ game }) => game >= seen.game + Number(seen.over));
  // A result says more than the rows that led to it.
  const moves = (room.phase === "over" ? [] : room.boards).flatMap((board) => {
    const { maker, breaker, code_set, rows } = board;
    const count = rows.length - (sameGame ? (seen.rows[breaker] ?? 0) : 0);
    const isNewCode = maker !== null && code_set && !(sameGame && seen.coded.includes(maker));
    return [
      isNewCode && others.includes(maker) && t("meanwhile-code", who(maker)),
      count > 0 && others.includes(breaker) && t("meanwhile-rows", { ...who(breaker), count }),
    ];
  });
  return [
    ...joined.map((seat) => t("meanwhile-joined", who(seat))),
    ...results.slice(-1).map(resultText),
    left.length > 0 && t("meanwhile-left"),
    ...moves,
  ].filter((news) => news !== false);
}
