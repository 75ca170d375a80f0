/** Dates and names in a club, and its week as a text to send. */

import { isolated, withNeededMarks } from "../../text/direction.js";
import { factsText, locale, t } from "../../text/index.js";
import { gradeOf, topOf } from "./tables.js";

/** @import { TableLine } from "../../game/protocol.js" */
/** @typedef {{member: string, name: string, named: boolean}} Who */

const SQUARES = ["🟥", "🟧", "🟨", "🟩"];
const NOT_PLAYED = "⬜";
const MEDALS = ["🥇", "🥈", "🥉"];
const LINES_SHARED = 10;
const MOST_NAMED = 5;

/** @param {Intl.DateTimeFormatOptions} options A date is the same in every time zone. */
const dates = (options) => new Intl.DateTimeFormat(locale(), { ...options, timeZone: "UTC" });

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (day, options) => dates(options).format(new Date(day));

/** @param {string} day */
export const longDay = (day) => dateText(day, { weekday: "long", day: "numeric", month: "long" });

/**
 * @param {import("./spans.js").Span} span
 * @param {string} today
 */
export function spanText({ from, to }, today) {
  const year = [from, to].some((day) => day.startsWith(today.slice(0, 4))) ? undefined : "numeric";
  return dates({ day: "numeric", month: "short", year }).formatRange(new Date(from), new Date(to));
}

/** @param {Pick<Who, "member">} who By order of arrival, from 1. */
export const numberOf = ({ member }) => Number(member.slice(1));

/**
 * Names members. Of several with one name, the later ones are numbered.
 * @param {Who[]} members By order of arrival.
 * @returns {(who: Who) => string}
 */
export function namesAmong(members) {
  /** @type {Map<string, string[]>} */
  const sharing = new Map();
  for (const { name, member } of members) sharing.set(name, [...(sharing.get(name) ?? []), member]);
  return (who) => {
    if (!who.named) return t("seat-default", { number: numberOf(who) });
    const twin = sharing.get(who.name)?.indexOf(who.member) ?? 0;
    return twin > 0 ? `${who.name} (${twin + 1})` : who.name;
  };
}

/** @param {string[]} names Such as "Ana, Ben, Cy, Di and 9 others". */
export function namesText(names) {
  const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const count = names.length - named.length;
  const items = count ? [...named, t("club-others", { count })] : named;
  return withNeededMarks(new Intl.ListFormat(locale()).format(items.map(isolated)));
}

/**
 * The squares come first, so that they line up in any font. Whoever has a club's link can join it,
 * and this text may go anywhere, so it has the daily code's.
 * @param {TableLine[]} table
 * @param {{heading: string, days: number, you: string, nameOf: (who: Who) => string, link: string}} about
 *   `days` is how many of the week's have begun.
 */
export function weekText(table, { heading, days, you, nameOf, link }) {
  const players = table.filter(({ played }) => played > 0);
  const lines = topOf(players, LINES_SHARED, you).map((line) => {
    const { rank, points } = line;
    const squares = (line.days ?? [])
      .slice(0, days)
      .map((score) => (score === null ? NOT_PLAYED : SQUARES[gradeOf(score)]));
    const place = rank && ((points > 0 && MEDALS[rank - 1]) || `${rank}.`);
    return [squares.join(""), place, factsText([nameOf(line), String(points)])]
      .filter((it) => it !== null)
      .join(" ");
  });
  const left = players.length - lines.length;
  return [heading, ...lines, ...(left ? [t("club-others", { count: left })] : []), link].join("\n");
}
