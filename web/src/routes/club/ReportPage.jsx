import "./report.css";
import { useMemo, useState } from "preact/hooks";
import { CsvButton } from "../../features/file/CsvButton.jsx";
import { clubPath } from "../../session/clubId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { Page } from "../../ui/Page.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { useAnswer, useClub } from "./inClub.js";
import { useFolded } from "./parts.jsx";
import { activityTitle, askReport, linesOf, spreadsheetOf } from "./report.js";
import { monthOf, weekOf } from "./spans.js";
import { dateText } from "./words.js";

/** @import { Report, Score } from "./report.js" */
/** @import { Span } from "./spans.js" */

const COLUMNS_AT_ONCE = 40;
const LINES_AT_FIRST = 60;

/** A leader's mark book, for any span of dates. */
export function ReportPage() {
  const { session, club, daily, life, nameOf } = useClub();
  const presets = {
    week: weekOf(daily.today),
    month: monthOf(daily.today),
    all: { ...life, to: daily.today },
  };
  const [typed, setTyped] = useState(presets.month);
  const units = /** @type {(keyof typeof presets)[]} */ (Object.keys(presets));
  const preset = units.find(
    (one) => presets[one].from === typed.from && presets[one].to === typed.to,
  );
  const isSound = Boolean(typed.from && typed.to && typed.from <= typed.to);
  // Only its life is asked about: a year is 0002, 0020 and 0202 while it is being typed.
  const span = {
    from: [typed.from, life.from].sort()[1],
    to: [typed.to, life.to].sort()[0],
  };
  const isEmpty = !isSound || span.to < span.from;
  const { answer, problem, stale } = useAnswer(
    session,
    isEmpty || span,
    async () =>
      isEmpty ? { ok: true, members: [], activities: [] } : askReport(session.ask, span),
    20,
  );

  /** @param {keyof Span} end */
  const dateField = (end) => (
    <label class="field">
      <span class="field-label">{t(`club-report-${end}`)}</span>
      <input
        class="input"
        type="date"
        value={typed[end]}
        onInput={(event) => setTyped({ ...typed, [end]: event.currentTarget.value })}
      />
    </label>
  );
  const hasAny = answer && answer.activities.length > 0;
  return (
    <Page
      title={t("club-report-title", { title: club.title })}
      back={{ href: clubPath(club.id), label: club.title }}
    >
      <div class="card club-report-dates">
        <Choice
          label={t("club-over")}
          hideLabel
          value={preset ?? null}
          options={units.map((value) => ({ value, label: t(`club-unit-${value}`) }))}
          onChange={(unit) => setTyped(presets[unit])}
        />
        {dateField("from")}
        {dateField("to")}
      </div>
      <section class="card" aria-busy={stale}>
        <Problem text={isSound ? problem : t("club-report-unsound")} />
        {!answer && !problem && <p class="muted">{t("page-loading")}</p>}
        {answer && isSound && !hasAny && <p class="muted">{t("club-report-empty")}</p>}
        {hasAny && (
          <>
            <MarkBook report={answer} />
            <p class="field-hint">{t("club-report-hint")}</p>
            {!stale && (
              <CsvButton
                name={`${club.title} ${typed.from} ${typed.to}`}
                lines={() => spreadsheetOf(answer, nameOf)}
              />
            )}
          </>
        )}
      </section>
    </Page>
  );
}

/** @param {{report: Report}} props The latest activity comes first, where a phone shows it. */
function MarkBook({ report }) {
  const { nameOf } = useClub();
  const [count, setCount] = useState(COLUMNS_AT_ONCE);
  const [lines, fold] = useFolded(
    useMemo(() => linesOf(report, nameOf), [report, nameOf]),
    LINES_AT_FIRST,
  );
  const columns = [...report.activities.entries()].reverse().slice(0, count);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="club-book" tabIndex={0} aria-label={t("club-report")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("csv-name")}</th>
              <th scope="col">{t("club-column-played")}</th>
              <th scope="col">{t("club-column-sum")}</th>
              {columns.map(([at, activity]) => (
                <th
                  key={at}
                  scope="col"
                  data-party={Boolean(activity.party)}
                  title={activityTitle(activity)}
                >
                  <span class="one-line">
                    {activity.party
                      ? activityTitle(activity)
                      : dateText(activity.day, { weekday: "short" })}
                  </span>{" "}
                  <small>{dateText(activity.day, { day: "numeric", month: "short" })}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.member}>
                <th scope="row">
                  <bdi class="one-line">{line.name}</bdi>
                </th>
                <td>{line.played}</td>
                <Mark score={[line.points, line.slips]} />
                {columns.map(([at]) => (
                  <Mark key={at} score={line.scores[at]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {fold}
      {count < report.activities.length && (
        <Button kind="quiet" onClick={() => setCount(count + COLUMNS_AT_ONCE)}>
          {t("history-more")}
        </Button>
      )}
    </>
  );
}

/** @param {{score?: Score}} props */
function Mark({ score }) {
  if (!score) return <td class="muted">–</td>;
  const [points, slips] = score;
  return (
    <td>
      {points}{" "}
      {slips > 0 && (
        <small role="img" aria-label={t("list-slips", { count: slips })}>
          {slips}
        </small>
      )}
    </td>
  );
}
