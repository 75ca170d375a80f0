/** A party's results as the lines of a spreadsheet. */

import { t } from "../../text/index.js";
import { inPublic } from "./reports.js";
import { memberName, teamName } from "./words.js";

/** @import { Played, Report } from "../../session/partyTypes.js" */

const PER_ROUND = /** @type {const} */ (["result", "rows", "seconds"]);

/** @param {Played | null} [played] */
function cellsOf(played) {
  if (!played) return [null, null, null];
  const result = played.ending === "solved" ? "solved" : played.ending ? "unsolved" : "playing";
  return [t(`csv-${result}`), played.rows, Math.round(played.time_ms / 1000)];
}

/**
 * The columns of earlier releases come first, where a teacher's formulas expect them.
 * @param {Omit<Report, "state">[]} players
 * @param {number} rounds How many have been played.
 * @returns {import("../file/csv.js").Lines}
 */
export function resultLines(players, rounds) {
  const played = Array.from({ length: rounds }, (_, index) => index + 1);
  const hasTeams = players.some(({ team }) => team);
  const hasNicknames = players.some(({ alias }) => alias);
  const headings = [
    t("csv-rank"),
    t("csv-name"),
    t("csv-points"),
    ...played.flatMap((round) => PER_ROUND.map((what) => t(`csv-round-${what}`, { round }))),
    ...played.map((round) => t("csv-round-slips", { round })),
    ...(hasTeams ? [t("csv-team")] : []),
    ...(hasNicknames ? [t("csv-nickname")] : []),
  ];
  const lines = players.map((one) => [
    one.rank,
    memberName(one),
    one.points,
    ...played.flatMap((round) => cellsOf(one.rounds[round - 1])),
    ...played.map((round) => one.rounds[round - 1]?.slips ?? null),
    ...(one.team ? [teamName(one.team)] : []),
    ...(hasNicknames ? [memberName(inPublic(one))] : []),
  ]);
  return [headings, ...lines];
}

/**
 * It holds no join code, which may be hidden from the screen that shows the download.
 * @param {string} title
 * @param {number} at
 */
export function fileName(title, at) {
  const day = new Date(at).toLocaleDateString("sv");
  return ["pegbreak", ...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), day].join("-");
}
