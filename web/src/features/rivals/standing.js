/** How the boards of a duel or race stand, in order and in words. */

import { resultOf } from "../../session/view.js";
import { stopwatchText } from "../../text/duration.js";
import { sentencesText, t } from "../../text/index.js";
import { breakerName, isSeated, playerName } from "../players/names.js";
import { statusOf, whatIsNext } from "../table/status.js";

/** @import { Result } from "../../game/types.js" */
/** @import { BoardView, View } from "../../session/types.js" */
/** @import { Status } from "../table/status.js" */

/** @param {BoardView} board The most pegs that any row had in the right place. */
const bestOf = ({ rows }) => Math.max(0, ...rows.map(({ exact }) => exact ?? 0));

/**
 * The solvers by rank, then those still playing by their best row, then the rest.
 * @param {View} view
 */
export function ranked({ boards }) {
  /** @param {BoardView} board */
  const place = ({ rank, ending }) => rank ?? boards.length + (ending ? 2 : 1);
  return boards.toSorted((a, b) => place(a) - place(b) || bestOf(b) - bestOf(a));
}

/**
 * Who is ahead, if one player is. It goes by clues alone, which every viewer is sent.
 * @param {View} view
 * @returns {Status | undefined}
 */
function leadOf(view) {
  const [first, second] = ranked(view);
  const title = t("contest-ahead", { name: breakerName(view.room, first) });
  if (first.rank) {
    return first.rank === second?.rank ? undefined : { title, detail: progressOf(view, first) };
  }
  const count = bestOf(first);
  const toBeat = second && !second.ending ? bestOf(second) : 0;
  if (first.ending || count <= toBeat) return undefined;
  return { title, detail: t("contest-best", { count, pegs: view.room.settings.rules.pegs }) };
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
    const solved = t("progress-solved", { count: rows.length });
    return time_ms === undefined ? solved : `${solved} · ${timeOf(view, board)}`;
  }
  if (ending === "maker_absent" || ending === "maker_left" || ending === "maker_resigned") {
    return t("progress-unopposed");
  }
  if (ending) return t(`progress-${ending}`);
  const doing =
    phase === "setting"
      ? t(board.code_set ? "progress-setting" : "seat-ready")
      : t("status-row", { row: rows.length + 1, rows: room.settings.rules.rows });
  return presence?.online[board.breaker] === false ? `${t("seat-away")} · ${doing}` : doing;
}

/**
 * The status line. It speaks of the viewer's own game, whichever board they are looking at.
 * @param {View} view
 * @param {BoardView} main The viewer's main board.
 * @returns {Status}
 */
export function contestStatus(view, main) {
  const { room, boards } = view;
  const result = resultOf(room);
  if (result) return { ...verdictOf(view, result, main), note: whatIsNext(view) };

  const open = boards.filter(({ ending }) => !ending);
  const playing = { count: open.length, name: open[0] ? breakerName(room, open[0]) : "" };
  const fewest = boards.find(({ rank }) => rank === 1)?.rows.length ?? 0;
  if (main.role === "spectator") {
    const detail = t("status-game", { game: room.game });
    if (main.phase === "setting") return { title: t("contest-setting"), detail };
    return leadOf(view) ?? { title: t("contest-watching", playing), detail };
  }

  const status = statusOf(view, main);
  if (main.ending) return { title: status.title, detail: t("contest-waiting", playing) };
  if (main.may.includes("code:set") && isSeated(room, main)) {
    return { ...status, title: t("contest-setFor", { name: breakerName(room, main) }) };
  }
  if (!main.may.includes("row:confirm")) return status;
  const toBeat = main.rows.length < fewest;
  return {
    title: t("contest-guessing"),
    detail: toBeat ? t("contest-toBeat", { tip: status.detail, rows: fewest }) : status.detail,
  };
}

/**
 * Who won and why, as the server settled it.
 * @param {View} view
 * @param {Result} result
 * @param {BoardView} main
 */
function verdictOf(view, result, main) {
  const { seat, players = [] } = result;
  const own = main.role === "breaker" ? main : undefined;
  const who = seat === undefined ? "draw" : seat === own?.breaker ? "mine" : "theirs";
  const why = reasonOf(view, result);
  // A player knows of any other ending, since it came by their own move.
  const befell = own?.ending === "out_of_time" || own?.ending === "absent" ? own.ending : null;
  return {
    title: t(`winner-${who}`, { name: playerName(players, result) }),
    detail: befell ? sentencesText([why, t(`ending-${befell}-mine`)]) : why,
  };
}

/**
 * @param {View} view
 * @param {Result} result
 */
function reasonOf(view, { outcome, reason, rows: count = 0 }) {
  const [winner, runnerUp] = ranked(view);
  switch (outcome) {
    case "walkover":
      return t("why-walkover");
    case "only_solver":
      return t(reason ? "why-only_stayer" : "why-only_solver", { count });
    case "fewest_rows":
      return t("why-fewest_rows", { count, other: runnerUp.rows.length });
    case "least_time":
      return t("why-least_time", { time: timeOf(view, winner), other: timeOf(view, runnerUp) });
    default:
      return t(`why-${reason ?? "nobody_solved"}`);
  }
}
