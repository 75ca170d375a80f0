/** A club's table over any span. */

import { piecesOf } from "./spans.js";

/** @import { TableLine } from "../../game/protocol.js" */

/**
 * @param {import("../../session/club.js").ClubSession["ask"]} ask
 * @param {import("./spans.js").Span} span
 * @returns {Promise<import("../../game/types.js").Ack<{table: TableLine[]}>>}
 */
export async function askTable(ask, span) {
  const tables = [];
  for (const piece of piecesOf(span)) {
    const answer = await ask("club:table", piece);
    if (!answer.ok) return answer;
    tables.push(answer.table);
  }
  return { ok: true, table: tables.reduce(added) };
}

/**
 * @param {TableLine[]} earlier
 * @param {TableLine[]} later It says who is a member.
 */
function added(earlier, later) {
  const before = new Map(earlier.map((line) => [line.member, line]));
  const sums = later.map(({ days: _, ...line }) => {
    const { played = 0, points = 0 } = before.get(line.member) ?? {};
    return { ...line, played: line.played + played, points: line.points + points };
  });
  sums.sort((one, other) => other.points - one.points);
  return sums.map((line) => ({
    ...line,
    rank: line.rank && sums.findIndex(({ points }) => points === line.points) + 1,
  }));
}

/** @param {TableLine[]} table Nobody wins with no points, nor while the table is hidden. */
export const winnersOf = (table) => table.filter(({ rank, points }) => rank === 1 && points > 0);

/**
 * The first few lines, and the viewer's wherever it is.
 * @template {object} Line
 * @param {Line[]} lines
 * @param {number} count
 * @param {string} you
 */
export const topOf = (lines, count, you) =>
  lines.filter((line, at) => at < count || ("member" in line && line.member === you));

/** @param {number} points Of a daily code: 3 for up to four rows, 2 for up to six, and 0 if unsolved. */
export const gradeOf = (points) => [1, 7, 9].filter((least) => points >= least).length;
