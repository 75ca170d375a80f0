/** A result as text: its clues, and a link to its replay unless that would spoil the code. */

import { challengeOf } from "../../device/challenges.js";
import { now } from "../../device/daily.js";
import { hasEndedEverywhere, numberOf } from "../../game/days.js";
import { replayPath } from "../../game/replayLink.js";
import { isSolved, scoredRows } from "../../game/scoring.js";
import { roomPath } from "../../session/roomId.js";
import { factsText, inMyLanguage, t } from "../../text/index.js";
import { rulesText } from "../rules/summary.js";

/** @import { FinishedGame } from "../../game/replayLink.js" */
/** @import { Board, Room } from "../../game/types.js" */

const MARKS = {
  classic: { exact: "⚫", misplaced: "⚪" },
  per_peg: { exact: "🟣", misplaced: "⚫" },
};
const NO_CLUES = "➖";

/** @param {FinishedGame & {code: number[]}} game Its replay would spoil a challenge made of it. */
function pathOf(game) {
  const id = challengeOf(game);
  return id ? roomPath({ id }) : replayPath(game);
}

/**
 * @param {string | undefined} day Of a daily code.
 * @param {string} rules Any other game goes by these.
 */
export function shareHeading(day, rules) {
  if (!day) return t("share-heading", { rules });
  const number = numberOf(day);
  // As text, so that no language writes it with a separator.
  return number ? t("share-numbered", { number: `${number}` }) : t("share-daily", { day });
}

/**
 * @param {FinishedGame} game
 * @param {{heading: string, site: string, instead?: string, name?: string, late?: boolean}} context
 *   `instead` is the path to give while a replay would spoil the code. The name is for another's board.
 */
export function replayShareText(game, { heading, site, instead, name, late }) {
  const { rules, rows, code, peeked, hinted } = game;
  const marks = MARKS[rules.scoring];
  // Lines of equal length would read as a word game's, where each mark belongs to a place.
  const lines = rows.map(
    ({ exact, misplaced }) =>
      marks.exact.repeat(exact) + marks.misplaced.repeat(misplaced) || NO_CLUES,
  );
  const solved = isSolved(rules, rows);
  const outcome = [
    name,
    t(solved ? "share-solved" : "replay-unsolved", { count: rows.length, rows: rules.rows }),
    peeked && t("share-peeked"),
    hinted && t("share-hinted"),
    late && t("history-late"),
  ];
  const path = instead ?? (code ? pathOf({ ...game, code }) : "");
  return [heading, factsText(outcome), ...lines, site + inMyLanguage(path)].join("\n");
}

/**
 * The same for a board in a room.
 * @param {Room} room
 * @param {Board} board
 * @param {{hinted: boolean, site: string, name?: string, late?: boolean}} context
 */
export function shareText(room, { rows, code, peeked }, { hinted, ...context }) {
  const { settings, daily: day } = room;
  const game = { rules: settings.rules, rows: scoredRows(rows), code, peeked, hinted };
  const heading = shareHeading(day, rulesText({ ...settings, clues: undefined }));
  return replayShareText(game, { ...context, heading, instead: pathWhileInPlay(room) });
}

/**
 * Where to send people while others may still play this room's code. Until then no link holds it.
 * @param {Room} room
 */
export function pathWhileInPlay({ id, phase, daily: day = "", challengeOpen }) {
  if (!hasEndedEverywhere(day, now())) return `/daily/${day}`;
  if (challengeOpen) return roomPath({ id });
  return phase === "over" ? undefined : "";
}
