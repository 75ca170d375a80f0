/** A leader's report: a line for each member, and a column for each day or party that was played. */

import { partyTitle } from "../../features/club/words.js";
import { dayAt, offsetAt } from "../../game/days.js";
import { locale, t } from "../../text/index.js";
import { daysOf, piecesOf } from "./spans.js";

/** @import { ClubParty } from "../../game/protocol.js" */
/** @import { Who } from "./words.js" */

/**
 * @typedef {[points: number, slips: number]} Score
 * @typedef {{day: string, party?: ClubParty, scores: Map<string, Score>}} Activity By member.
 * @typedef {{members: Who[], activities: Activity[]}} Report
 */

/**
 * @param {import("../../session/club.js").ClubSession["ask"]} ask
 * @param {import("./spans.js").Span} span
 * @returns {Promise<import("../../game/types.js").Ack<Report>>}
 */
export async function askReport(ask, span) {
  const utc_offset = offsetAt(Date.now());
  /** @type {Map<string, Who>} */
  const members = new Map();
  /** @type {Map<string, Activity>} */
  const activities = new Map();

  /**
   * @param {string} day
   * @param {ClubParty} [party]
   */
  function column(day, party) {
    const key = party?.party ?? day;
    const activity = activities.get(key) ?? { day, party, scores: new Map() };
    activities.set(key, activity);
    return activity;
  }

  for (const piece of piecesOf(span)) {
    const days = daysOf(piece).map((day) => column(day));
    /** @type {number | null} */
    let after = 0;
    while (after !== null) {
      /** @type {import("../../game/types.js").Ack<import("../../game/protocol.js").ClubReport>} */
      const page = await ask("club:report", { ...piece, utc_offset, after });
      if (!page.ok) return page;
      const columns = [...days, ...page.parties.map((it) => column(dayAt(it.at, utc_offset), it))];
      for (const { days: daily, parties, ...who } of page.report) {
        members.set(who.member, who);
        for (const [at, score] of [...daily, ...parties].entries()) {
          if (score) columns[at].scores.set(who.member, [score[0], score[1]]);
        }
      }
      after = page.next;
    }
  }
  // Homework that nobody did is worth a column, and a Sunday on which nobody played is not.
  const held = [...activities.values()].filter(({ party, scores }) => party || scores.size > 0);
  held.sort((one, other) => one.day.localeCompare(other.day));
  return { ok: true, members: [...members.values()], activities: held };
}

/** @param {Activity} activity */
export const activityTitle = ({ party }) => (party ? partyTitle(party) : t("daily-title"));

/**
 * The members in the order of a register, each with their scores and totals.
 * @param {Report} report
 * @param {(who: Who) => string} nameOf
 */
export function linesOf({ members, activities }, nameOf) {
  const lines = members.map((who) => {
    const scores = activities.map((activity) => activity.scores.get(who.member));
    const done = scores.filter((score) => score !== undefined);
    const [points, slips] = [0, 1].map((at) => done.reduce((sum, score) => sum + score[at], 0));
    return { member: who.member, name: nameOf(who), scores, played: done.length, points, slips };
  });
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return lines.sort((one, other) => compare(one.name, other.name));
}

/**
 * @param {Report} report
 * @param {(who: Who) => string} nameOf
 */
export function spreadsheetOf(report, nameOf) {
  const headings = report.activities.flatMap((activity) => {
    const about = { day: activity.day, title: activityTitle(activity) };
    return [t("club-csv-points", about), t("club-csv-slips", about)];
  });
  return [
    [t("csv-name"), t("club-column-played"), t("csv-points"), t("club-column-slips"), ...headings],
    ...linesOf(report, nameOf).map(({ name, played, points, slips, scores }) => [
      name,
      played,
      points,
      slips,
      ...scores.flatMap((score) => score ?? [null, null]),
    ]),
  ];
}
