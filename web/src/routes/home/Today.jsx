import { Streak } from "../../features/daily/Streak.jsx";
import { t } from "../../text/index.js";
import { Way } from "../../ui/Way.jsx";

/**
 * Today's code, behind the shield.
 * @param {import("../../features/daily/useDaily.js").Daily} daily
 */
export function Today({ today, days, current, begun }) {
  const ending = days.get(today)?.ending;
  const open = begun.has(today) ? "unfinished" : "open";
  const state = ending ? (ending === "solved" ? "solved" : "missed") : open;
  return (
    <Way
      look="shield"
      href="/daily"
      icon={state === "solved" ? "calendarDone" : "calendar"}
      title={t("daily-title")}
      text={t(`home-daily-${state}`)}
      online={!ending}
    >
      {current > 0 ? (
        <Streak count={current} />
      ) : (
        <span class="home-secret" aria-hidden="true">
          <i>?</i>
          <i>?</i>
          <i>?</i>
          <i>?</i>
        </span>
      )}
    </Way>
  );
}
