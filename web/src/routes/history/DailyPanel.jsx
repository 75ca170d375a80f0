import { useState } from "preact/hooks";
import { Calendar } from "../../features/daily/Calendar.jsx";
import { monthOf } from "../../features/daily/weeks.js";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";
import { Figures } from "./Figures.jsx";

/** @param {string} game */
const gamePath = (game) => `/records?${new URLSearchParams({ game })}`;

/** @param {{daily: import("../../features/daily/useDaily.js").Daily}} props */
export function DailyPanel({ daily }) {
  const [month, show] = useState(monthOf(daily.today));
  return (
    <Panel title={t("daily-title")}>
      <Figures
        figures={[
          [t("stats-streak"), daily.current],
          [t("stats-bestStreak"), daily.best],
        ]}
      />
      <Calendar daily={daily} month={month} onMonth={show} gamePath={gamePath} />
    </Panel>
  );
}
