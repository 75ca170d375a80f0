import "./table.css";
import { locale, t } from "../../text/index.js";
import { useClub } from "./inClub.js";
import { useFolded } from "./parts.jsx";
import { gradeOf } from "./tables.js";
import { dateText, longDay } from "./words.js";

/** @import { TableLine } from "../../game/protocol.js" */

const SHOWN_AT_FIRST = 10;

/**
 * Members by their points: with `days` a week's grid, and otherwise their totals.
 * @param {{lines: TableLine[], days?: string[], once?: boolean, onDay?: (day: string) => void}} props
 *   What was played only `once` needs no count or average.
 */
export function Table({ lines, days, once, onDay }) {
  const { club, daily, life, nameOf } = useClub();
  const [shown, fold] = useFolded(lines, SHOWN_AT_FIRST, club.you.member);
  const hasTotals = !days && !once;
  const isOpen = (/** @type {string} */ day) => life.from <= day && day <= daily.today;
  return (
    <div>
      <table class="club-table" aria-label={t("contest-standings")}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("csv-name")}</span>
            </th>
            {days?.map((day) => (
              <th key={day} scope="col" class="club-table-day" data-today={day === daily.today}>
                <button
                  type="button"
                  aria-label={longDay(day)}
                  disabled={!isOpen(day)}
                  onClick={() => onDay?.(day)}
                >
                  {dateText(day, { weekday: "narrow" })}
                </button>
              </th>
            ))}
            {hasTotals && (
              <th scope="col" class="club-table-figure">
                {t("club-column-played")}
              </th>
            )}
            {hasTotals && (
              <th scope="col" class="club-table-figure">
                {t("club-column-mean")}
              </th>
            )}
            <th scope="col" class={days ? "club-table-sum" : "club-table-figure"}>
              {t(days ? "club-column-sum" : "csv-points")}
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr key={line.member} data-mine={line.member === club.you.member}>
              <th scope="row">
                <span class="club-table-who">
                  <span class="club-rank">{line.played > 0 && line.rank}</span>{" "}
                  <bdi title={nameOf(line)}>{nameOf(line)}</bdi>
                </span>
              </th>
              {days?.map((day, at) => (
                <DayCell key={day} points={line.days?.[at] ?? null} isOpen={isOpen(day)} />
              ))}
              {hasTotals && <td class="muted">{line.played}</td>}
              {hasTotals && <td class="muted">{meanText(line)}</td>}
              <td class="club-points">{line.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {fold}
    </div>
  );
}

/** @param {TableLine} line */
const meanText = ({ played, points }) =>
  played
    ? (points / played).toLocaleString(locale(), {
        minimumFractionDigits: 1,
        maximumFractionDigits: 1,
      })
    : "–";

/** @param {{points: number | null, isOpen: boolean}} props */
const DayCell = ({ points, isOpen }) => (
  <td class="club-table-cell">
    <span
      class="club-score"
      data-grade={points === null ? (isOpen ? "none" : "ahead") : gradeOf(points)}
    >
      {points}
    </span>
  </td>
);
