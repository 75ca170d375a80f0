/** The words for how a game stands. */

import { makerPoints } from "../../game/points.js";
import { isNewcomer } from "../../session/view.js";
import { t } from "../../text/index.js";
import { participantName, seatName } from "../players/names.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView, View } from "../../session/types.js" */

/**
 * @typedef {object} Status
 * @property {string} title
 * @property {string} detail
 * @property {string | null} [note] Goes with a result.
 * @property {boolean} [final] No game follows, so the result leads home.
 * @property {boolean} [won] For a win that this board does not show, such as that of a whole party.
 * @property {boolean} [late] A daily code that was finished after its day.
 */

/**
 * @param {Room} room
 * @param {BoardView} board
 * @param {"maker" | "breaker"} role
 */
const nameOf = (room, board, role) => participantName(room, board[role]) ?? t(`seat-the-${role}`);

/**
 * Whose move it is and what to do, or how the game ended.
 * @param {View} view
 * @param {BoardView} board
 * @returns {Status}
 */
export function statusOf(view, board) {
  const { room, presence, shared } = view;
  if (board.ending) {
    const title = outcome(view, board, board.ending);
    return { title, detail: whatIsNext(view), note: earnings(room, board) };
  }

  const mover = board.phase === "guessing" ? "breaker" : "maker";
  const step = board.phase === "setting" || board.phase === "clues" ? board.phase : "guessing";
  const row = board.rows.length + (step === "guessing" ? 1 : 0);
  const params = { name: nameOf(room, board, mover), row, rows: room.settings.rules.rows };
  if (board.role === mover) {
    const tip = row === params.rows ? "last" : "next";
    const title = t(`status-${step}-${shared ? "shared" : "mine"}`, params);
    if (shared && step === "setting") {
      return { title, detail: t("status-tip-lookAway", { name: nameOf(room, board, "breaker") }) };
    }
    return {
      title,
      detail: t(step === "guessing" ? `status-tip-${tip}` : `status-tip-${step}`, params),
    };
  }
  const away = presence?.online[board[mover] ?? -1] === false;
  const progress =
    step === "setting" ? t("status-game", { game: room.game }) : t("status-row", params);
  return {
    title: t(`status-${step}-theirs`, params),
    detail: away ? t("status-away", params) : progress,
  };
}

/**
 * @param {View} view
 * @param {BoardView} board
 * @param {import("../../game/types.js").Ending} ending
 */
function outcome({ room, shared }, board, ending) {
  const subject = ending.startsWith("maker_") ? "maker" : "breaker";
  const how = /** @type {Exclude<typeof ending, `maker_${string}`>} */ (
    ending.replace("maker_", "")
  );
  return t(`ending-${how}-${board.role === subject && !shared ? "mine" : "theirs"}`, {
    name: nameOf(room, board, subject),
    count: board.rows.length,
  });
}

/**
 * What a finished game did to the score, until a newcomer resets that.
 * @param {Room} room
 * @param {BoardView} board
 */
function earnings(room, board) {
  if (board.maker === null || room.seats.some((player) => isNewcomer(room, player))) return null;
  const points = t(board.role === "maker" ? "points-mine" : "points-theirs", {
    name: nameOf(room, board, "maker"),
    count: makerPoints(room.settings.rules, board),
  });
  return board.peeked && board.ending === "solved" ? t("points-peeked", { points }) : points;
}

/** @param {View} view */
export function whatIsNext({ room, seat, presence, mode }) {
  const others = room.seats.flatMap((player, index) => (player && index !== seat ? [index] : []));
  // A computer is always ready, which is no news.
  const people = others.filter((other) => !room.seats[other]?.computer);
  const ready = people.find((other) => room.seats[other]?.ready);
  const pending = people.filter((other) => !room.seats[other]?.ready);
  const unready = pending.find((other) => presence?.online[other]) ?? pending.at(0);
  if (seat !== null && room.seats[seat]?.ready && unready !== undefined) {
    return t("next-waiting", { name: seatName(room, unready) });
  }
  if (ready !== undefined) return t("next-ready", { name: seatName(room, ready) });
  if (seat === null) return "";
  if (others.length === 0 && room.seats.includes(null)) return t("next-invite");
  if (room.next_settings) return t("next-changed");
  return mode.asksWhoMakes ? t("next-swap") : "";
}
