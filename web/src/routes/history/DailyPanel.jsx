import { useState } from "preact/hooks";
import { dayAt, dayBefore, endOf, lastDaily } from "../../device/daily.js";
import { streaks } from "../../device/streaks.js";
import { useToday } from "../../features/daily/useToday.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { weeksOf } from "./calendar.js";
import { Figures } from "./Figures.jsx";
import { dateFormat, endingText } from "./words.js";

/** @import { Days } from "../../device/streaks.js" */

/** Any week from a Monday, for the names of its days. */
const WEEK = weeksOf("2024-01")[0].map((day) => Date.parse(day ?? ""));

/** @param {string} day */
const monthOf = (day) => day.slice(0, 7);

/** @param {Intl.DateTimeFormatOptions} options The daily code's days are UTC's. */
const utc = (options) => dateFormat({ ...options, timeZone: "UTC" });

/** @param {{days: Days}} props */
export function DailyPanel({ days }) {
  const today = useToday();
  const [month, show] = useState(monthOf(today));
  const { current, best } = streaks(days, today);
  const weeks = weeksOf(month);
  const name = utc({ month: "long", year: "numeric" }).format(Date.parse(month));
  const [letter, weekday] = [utc({ weekday: "narrow" }), utc({ weekday: "long" })];
  const lastDay = weeks.flat().findLast(Boolean) ?? today;
  return (
    <Panel title={t("daily-title")}>
      <Figures
        figures={[
          [t("stats-streak"), current],
          [t("stats-bestStreak"), Math.max(best, lastDaily.get()?.best ?? 0)],
        ]}
      />
      <div class="calendar-month">
        <Button
          kind="quiet"
          icon="back"
          label={t("stats-earlier")}
          busy={![...days.keys()].some((day) => day < month)}
          onClick={() => show(monthOf(dayBefore(`${month}-01`)))}
        />
        <h3 aria-live="polite">{name}</h3>
        <Button
          kind="quiet"
          icon="forward"
          label={t("stats-later")}
          busy={lastDay >= today}
          onClick={() => show(monthOf(dayAt(endOf(lastDay))))}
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

/** @param {{day: string, played: ReturnType<Days["get"]>}} props */
function Day({ day, played }) {
  const number = Number(day.slice(8));
  if (!played) return <span>{number}</span>;
  const { solved, game } = played;
  const Tag = game ? "a" : "span";
  const href = game && `/records?${new URLSearchParams({ game: game.id })}`;
  return (
    <Tag href={href} data-solved={solved}>
      {number}{" "}
      <span class="visually-hidden">
        {game ? endingText(game) : t(solved ? "stats-day-solved" : "stats-day-failed")}
      </span>
    </Tag>
  );
}
