import { useState } from "preact/hooks";
import { addDays } from "../../game/days.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { weeksOf } from "./calendar.js";
import { Figures } from "./Figures.jsx";
import { dateFormat } from "./words.js";

/** Any week from a Monday, for the names of its days. */
const WEEK = weeksOf("2024-01")[0].map((day) => Date.parse(day ?? ""));

/** @param {string} day */
const monthOf = (day) => day.slice(0, 7);

/** @param {Intl.DateTimeFormatOptions} options The device's time zone must not move a date. */
const utc = (options) => dateFormat({ ...options, timeZone: "UTC" });

/** @param {{daily: import("../../features/daily/useDaily.js").Daily}} props */
export function DailyPanel({ daily: { days, today, current, best } }) {
  const [month, show] = useState(monthOf(today));
  const weeks = weeksOf(month);
  const name = utc({ month: "long", year: "numeric" }).format(Date.parse(month));
  const [letter, weekday] = [utc({ weekday: "narrow" }), utc({ weekday: "long" })];
  const lastDay = weeks.flat().findLast(Boolean) ?? today;
  return (
    <Panel title={t("daily-title")}>
      <Figures
        figures={[
          [t("stats-streak"), current],
          [t("stats-bestStreak"), best],
        ]}
      />
      <div class="calendar-month">
        <Button
          kind="quiet"
          icon="back"
          label={t("stats-earlier")}
          busy={![...days.keys()].some((day) => day < month)}
          onClick={() => show(monthOf(addDays(`${month}-01`, -1)))}
        />
        <h3 aria-live="polite">{name}</h3>
        <Button
          kind="quiet"
          icon="forward"
          label={t("stats-later")}
          busy={lastDay >= today}
          onClick={() => show(monthOf(addDays(lastDay, 1)))}
        />
      </div>
      <table class="calendar" aria-label={name}>
        <thead>
          <tr>
            {WEEK.map((moment) => (
              <th key={moment} scope="col" aria-label={weekday.format(moment)}>
                {letter.format(moment)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column} aria-current={day === today && "date"}>
                  {day && <Day day={day} played={days.get(day)} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

/** @param {{day: string, played?: import("../../game/streak.js").Attempt}} props */
function Day({ day, played }) {
  const number = Number(day.slice(8));
  if (!played) return <span>{number}</span>;
  const { id, ending, late } = played;
  const state = late ? "late" : ending === "solved" ? "solved" : "failed";
  const Tag = id ? "a" : "span";
  return (
    <Tag href={id && `/records?${new URLSearchParams({ game: id })}`} data-day={state}>
      {number} <span class="visually-hidden">{t(`stats-day-${state}`)}</span>
    </Tag>
  );
}
