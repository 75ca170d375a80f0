import "./calendar.css";
import { addDays, FIRST_DAY, numberOf } from "../../game/days.js";
import { locale, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { monthOf, weeksOf } from "./weeks.js";

/** @import { Attempt } from "../../game/streak.js" */
/** @import { Daily } from "./useDaily.js" */

/** Any week from a Monday, for the names of its days. */
const WEEK = weeksOf("2024-01")[0].map((day) => Date.parse(day ?? ""));
const STATES = /** @type {const} */ (["solved", "late", "failed"]);

/** @param {Intl.DateTimeFormatOptions} options The device's time zone must not move a date. */
const utc = (options) => new Intl.DateTimeFormat(locale(), { ...options, timeZone: "UTC" });

/**
 * A month of daily codes. Each day that has come opens its code, or the player's game of it.
 * @param {{daily: Daily, month: string, onMonth: (month: string) => void}} props
 */
export function Calendar({ daily, month, onMonth }) {
  const { days, today } = daily;
  const weeks = weeksOf(month);
  const name = utc({ month: "long", year: "numeric" }).format(Date.parse(month));
  const [letter, weekday] = [utc({ weekday: "narrow" }), utc({ weekday: "long" })];
  const lastDay = weeks.flat().findLast(Boolean) ?? today;
  return (
    <>
      <div class="calendar-month">
        <Button
          kind="quiet"
          icon="back"
          label={t("step-earlier", { unit: "month" })}
          busy={![FIRST_DAY, ...days.keys()].some((day) => day < month)}
          onClick={() => onMonth(monthOf(addDays(`${month}-01`, -1)))}
        />
        <strong aria-live="polite">{name}</strong>
        <Button
          kind="quiet"
          icon="forward"
          label={t("step-later", { unit: "month" })}
          busy={lastDay >= today}
          onClick={() => onMonth(monthOf(addDays(lastDay, 1)))}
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
                  {day && <Day day={day} daily={daily} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="calendar-key" aria-hidden="true">
        {STATES.map((state) => (
          <li key={state}>
            <i data-day={state} /> {t(`code-${state}`)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {Attempt} played */
const stateOf = ({ ending, late }) => (ending !== "solved" ? "failed" : late ? "late" : "solved");

/** @param {{day: string, daily: Daily}} props */
function Day({ day, daily: { days, today } }) {
  const date = Number(day.slice(8));
  const played = days.get(day);
  if (!played && (day > today || day < FIRST_DAY)) return <span>{date}</span>;
  const state = played && stateOf(played);
  return (
    <a href={day === today ? "/daily" : `/daily/${day}`} data-day={state ?? "open"}>
      <b>{date}</b> <span class="visually-hidden">{t(`code-${state ?? "open"}`)}</span>{" "}
      {/* A language's own word for a number would not fit. */}
      <small dir="ltr">{numberOf(day) ? `#${numberOf(day)}` : ""}</small>
    </a>
  );
}
