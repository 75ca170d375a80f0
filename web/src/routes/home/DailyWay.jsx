import { lastDaily, streakOn } from "../../device/daily.js";
import { Streak } from "../../features/daily/Streak.jsx";
import { useToday } from "../../features/daily/useToday.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Way } from "./Way.jsx";

/** @param {{offline: boolean}} props */
export function DailyWay({ offline }) {
  const last = useStored(lastDaily);
  const today = useToday();
  const streak = streakOn(last, today);
  const done = last !== null && last.day >= today;
  const state = done ? (streak ? "solved" : "missed") : "open";
  return (
    <Way
      href="/daily"
      icon={state === "solved" ? "calendarDone" : "calendar"}
      title={t("daily-title")}
      text={t(`home-daily-${state}`)}
      unreachable={offline}
    >
      {streak > 0 && <Streak count={streak} />}
    </Way>
  );
}
