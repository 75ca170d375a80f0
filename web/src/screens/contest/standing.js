/** How the boards of a duel or race stand, in order and in words. */

import { roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";
import { playerName, seatName, statusOf, whatIsNext } from "../game/status.js";
import { stopwatchText } from "./time.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView, View } from "../../session/types.js" */
/** @import { Status } from "../game/status.js" */

/**
 * Whether a board's breaker still holds their seat.
 * @param {Room} room
 * @param {BoardView} board
 */
export const isSeated = (room, board) => roleOf(room, board, board.breaker) === "breaker";

/**
 * @param {Room} room
 * @param {BoardView} board
 */
export const breakerName = (room, board) =>
  isSeated(room, board) ? seatName(room, board.breaker) : t("contest.gone");

/**
 * Orders lists of numbers by the first place in which they differ.
 * @param {number[]} a
 * @param {number[]} b
 */
const compare = (a, b) => a.map((value, index) => value - b[index]).find(Boolean) ?? 0;

/** @param {BoardView} board */
const effort = ({ rows, time_ms = 0 }) => [rows.length, time_ms];

/**
 * The winner, other solvers by rows and time, those still playing by their best row, the rest.
 * @param {View} view
 */
export function ranked({ room, boards }) {
  /** @param {BoardView} board */
  function place(board) {
    if (board.ending === "solved") return [board.breaker === room.winner ? 0 : 1, ...effort(board)];
    const best = Math.max(0, ...board.rows.map(({ exact }) => exact ?? 0));
    return [board.ending ? 3 : 2, -best];
  }
  return boards.toSorted((a, b) => compare(place(a), place(b)));
}

/**
 * How long a board took, finely enough to settle a tie on rows.
 * @param {View} view
 * @param {BoardView} board
 */
function timeOf({ boards }, { rows, time_ms = 0 }) {
  const level = boards.filter((other) => other.rows.length === rows.length);
  return stopwatchText(
    time_ms,
    level.flatMap((other) => other.time_ms ?? []),
  );
}

/**
 * How far one board has got, in a few words.
 * @param {View} view
 * @param {BoardView} board
 */
export function progressOf(view, board) {
  const { room, presence } = view;
  const { ending, phase, rows, time_ms } = board;
  if (ending === "solved") {
    const solved = t("progress.solved", { count: rows.length });
    return time_ms === undefined ? solved : `${solved} · ${timeOf(view, board)}`;
  }
  if (ending) return t(`progress.${ending}`);
  const doing =
    phase === "setting"
      ? t(board.code_set ? "progress.setting" : "progress.ready")
      : t("status.row", { row: rows.length + 1, rows: room.settings.rules.rows });
  return presence?.online[board.breaker] === false ? `${t("seat.away")} · ${doing}` : doing;
}

/**
 * The status line. It speaks of the viewer's own game, whichever board they are looking at.
 * @param {View} view
 * @param {BoardView} main The viewer's main board.
 * @returns {Status}
 */
export function contestStatus(view, main) {
  const { room, boards } = view;
  if (room.phase === "over") return { ...verdict(view), note: whatIsNext(view) };

  const open = boards.filter(({ ending }) => !ending);
  const playing = { count: open.length, name: open[0] ? breakerName(room, open[0]) : "" };
  const solutions = boards.filter(({ ending }) => ending === "solved");
  const fewest = Math.min(...solutions.map(({ rows }) => rows.length));
  if (main.role === "spectator") {
    const lead = solutions.length > 0 && t("contest.best", { count: fewest });
    return main.phase === "setting"
      ? { title: t("contest.setting"), detail: t("status.game", { game: room.game }) }
      : {
          title: t("contest.watching", playing),
          detail: lead || t("status.game", { game: room.game }),
        };
  }

  const status = statusOf(view, main);
  if (main.ending) return { title: status.title, detail: t("contest.waiting", playing) };
  if (main.may.includes("set_code") && isSeated(room, main)) {
    return { ...status, title: t("contest.setFor", { name: breakerName(room, main) }) };
  }
  if (!main.may.includes("guess")) return status;
  const toBeat = solutions.length > 0 && main.rows.length < fewest;
  return {
    title: t("contest.guessing"),
    detail: toBeat ? t("contest.toBeat", { tip: status.detail, rows: fewest }) : status.detail,
  };
}

/**
 * Who won, and why.
 * @param {View} view
 */
function verdict(view) {
  const { room } = view;
  const solvers = ranked(view).filter(({ ending }) => ending === "solved");
  if (room.winner === null) {
    const level = solvers.filter((board) => isSeated(room, board)).length > 1;
    const why = solvers.length === 0 ? "unsolved" : level ? "level" : "solverLeft";
    return { title: t("verdict.draw"), detail: t(`why.${why}`) };
  }
  const [winner, ...others] = solvers;
  const result = room.results?.at(-1);
  const name = playerName(room, { ...result, seat: room.winner });
  const title = t(winner.role === "breaker" ? "verdict.mine" : "verdict.theirs", { name });
  const count = winner.rows.length;
  // Someone who did better, but left, did not count.
  const runnerUp = others.find((board) => compare(effort(board), effort(winner)) > 0);
  if (!runnerUp || result?.outcome === "only_solver") {
    return { title, detail: t("why.only_solver", { count }) };
  }
  if (result?.outcome === "least_time") {
    const [time, other] = [winner, runnerUp].map((board) => timeOf(view, board));
    return { title, detail: t("why.least_time", { time, other }) };
  }
  return { title, detail: t("why.fewest_rows", { count, other: runnerUp.rows.length }) };
}
