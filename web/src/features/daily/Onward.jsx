/** What a day's screen says of the other days. */

import { addDays, hasEndedEverywhere, startOf } from "../../game/days.js";
import { t, timeText } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { navigate } from "../../ui/router.js";
import { monthOf } from "./weeks.js";
import { dayText } from "./words.js";

/** @import { Daily } from "./useDaily.js" */

/** @param {Daily} daily */
export const streakText = ({ current }) =>
  current ? t("daily-streak", { count: current }) : t("daily-noStreak");

/** @param {Daily} daily Once today's is played. One who has travelled west may have played tomorrow's code already. */
export function nextText({ days, today }) {
  const tomorrow = addDays(today, 1);
  let next = tomorrow;
  while (days.has(next)) next = addDays(next, 1);
  return next === tomorrow
    ? t("daily-next", { time: timeText(startOf(next)) })
    : t("daily-nextOn", { day: dayText(next, today) });
}

/** @param {{day: string}} props The archive opens at this day's month. */
export const ArchiveButton = ({ day }) => (
  <Button icon="calendar" href={`/daily/archive?month=${monthOf(day)}`}>
    {t("daily-archive")}
  </Button>
);

/**
 * Offers one other code: today's, or else an earlier one that is still open.
 * @param {{day: string, daily: Daily, finished: boolean}} props Only a game that was begun is
 *   worth interrupting today's for.
 */
export function OtherCode({ day, daily, finished }) {
  const { today, days, leftOpen, begun, current, time } = daily;
  if (day !== today && !days.has(today)) {
    const play = () => navigate("/daily");
    return <Notice text={t("daily-ready")} action={t("daily-play")} onAction={play} />;
  }
  const other = leftOpen.find((one) => one !== day && (finished || begun.has(one)));
  if (!other) return null;
  const when = other === addDays(today, -1) ? "yesterday" : "earlier";
  const mends = finished && current > 0 && !hasEndedEverywhere(other, time);
  const state = mends || !begun.has(other) ? "stillCounts" : "unfinished";
  return (
    <Notice
      text={t(`daily-${state}`, { when, day: dayText(other, today) })}
      action={t("daily-play")}
      onAction={() => navigate(`/daily/${other}`)}
    />
  );
}
