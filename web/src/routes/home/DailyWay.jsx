import { Streak } from "../../features/daily/Streak.jsx";
import { useDaily } from "../../features/daily/useDaily.js";
import { titleOf } from "../../features/daily/words.js";
import { t } from "../../text/index.js";
import { Way } from "./Way.jsx";

/**
 * Today's code, and any earlier one that is still open.
 * @param {{offline: boolean}} props
 */
export function DailyWay({ offline }) {
  const { today, days, current, leftOpen, begun } = useDaily();
  const ending = days.get(today)?.ending;
  const open = begun.has(today) ? "unfinished" : "open";
  const state = ending ? (ending === "solved" ? "solved" : "missed") : open;
  return (
    <>
      <Way
        href="/daily"
        icon={state === "solved" ? "calendarDone" : "calendar"}
        title={t("daily-title")}
        text={t(`home-daily-${state}`)}
        unreachable={offline && !ending}
      >
        {current > 0 && <Streak count={current} />}
      </Way>
      {leftOpen.map((day) => (
        <Way
          key={day}
          href={`/daily/${day}`}
          icon="calendar"
          title={titleOf(day, today)}
          text={t(begun.has(day) ? "home-daily-unfinished" : "home-daily-stillCounts")}
          unreachable={offline}
        />
      ))}
    </>
  );
}
