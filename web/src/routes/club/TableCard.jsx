import { useState } from "preact/hooks";
import { addDays, dayAt, hasEndedEverywhere } from "../../game/days.js";
import { factsText, inMyLanguage, t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";
import { useAnswer, useClub } from "./inClub.js";
import { Stepping } from "./parts.jsx";
import { daysOf, monthOf, weekOf } from "./spans.js";
import { Table } from "./Table.jsx";
import { askTable, winnersOf } from "./tables.js";
import { dateText, namesText, spanText, weekText } from "./words.js";

/** @import { TableLine } from "../../game/protocol.js" */
/** @import { Span } from "./spans.js" */

const UNITS = /** @type {const} */ (["week", "month", "all"]);

/** @param {{onDay: (day: string) => void}} props */
export function TableCard({ onDay }) {
  const { session, club, daily, life } = useClub();
  const { today } = daily;
  const [unit, setUnit] = useState(/** @type {typeof UNITS[number]} */ ("week"));
  const [within, setWithin] = useState(/** @type {string | null} */ (null));
  const span = unit === "all" ? life : (unit === "week" ? weekOf : monthOf)(within ?? today);
  const isCurrent = span.to >= today;
  const load = () => askTable(session.ask, span);
  const { answer, about, problem, stale } = useAnswer(
    session,
    { span, unit },
    load,
    unit === "week" ? 1 : 3,
  );

  const dates = {
    week: spanText(span, today),
    month: dateText(span.from, { month: "long", year: "numeric" }),
    all: t("club-since", { day: dateText(dayAt(club.created), { dateStyle: "long" }) }),
  }[unit];
  const title = unit === "all" ? t("club-unit-all") : isCurrent && t(`club-current-${unit}`);
  const isWeek = about.unit === "week";
  return (
    <section class="card" aria-busy={stale}>
      <Stepping
        unit={unit === "month" ? unit : "week"}
        title={title || dates}
        detail={title ? dates : " "}
        onEarlier={span.from > life.from && (() => setWithin(addDays(span.from, -1)))}
        onLater={!isCurrent && (() => setWithin(addDays(span.to, 1)))}
      />
      <Choice
        label={t("club-over")}
        hideLabel
        value={unit}
        options={UNITS.map((value) => ({ value, label: t(`club-unit-${value}`) }))}
        onChange={(chosen) => {
          setUnit(chosen);
          setWithin(null);
        }}
      />
      {unit === "week" && isCurrent && span.from > life.from && (
        <LastWeek span={weekOf(addDays(today, -7))} />
      )}
      {answer && about.span.to < today && (
        <Winners table={answer.table} span={about.span} when="then" />
      )}
      <Problem text={problem} />
      {answer && (
        <Table lines={answer.table} days={isWeek ? daysOf(about.span) : undefined} onDay={onDay} />
      )}
      <p class="field-hint">
        {t("club-scoring")} {club.table_hidden && t("club-hidden")}
      </p>
      {answer && isWeek && <ShareWeek table={answer.table} span={about.span} />}
    </section>
  );
}

/** @param {{span: Span}} props */
function LastWeek({ span }) {
  const { session } = useClub();
  const { answer } = useAnswer(session, span, () => askTable(session.ask, span), 10);
  return answer ? <Winners table={answer.table} span={span} when="last" /> : null;
}

/** @param {{table: TableLine[], span: Span, when: "last" | "then"}} props */
function Winners({ table, span, when }) {
  const { daily, nameOf } = useClub();
  // Until then, someone further west can still overtake them.
  const isDecided = hasEndedEverywhere(span.to, daily.time);
  const winners = winnersOf(table);
  if (winners.length === 0) return null;
  return (
    <p class="club-winners">
      {isDecided && <Icon name="trophy" />}
      <span>
        <small>
          {t(`club-${isDecided ? "winner" : "ahead"}-${when}`, { count: winners.length })}
        </small>{" "}
        <strong>{namesText(winners.map(nameOf))}</strong>
      </span>{" "}
      <small>{t("seat-points", { count: winners[0].points })}</small>
    </p>
  );
}

/** @param {{table: TableLine[], span: Span}} props */
function ShareWeek({ table, span }) {
  const { club, daily, nameOf } = useClub();
  const link = usePublicAddress() + inMyLanguage("/daily");
  if (!table.some(({ played }) => played > 0)) return null;
  const heading = factsText([club.title, spanText(span, daily.today)]);
  // Someone further east may have played tomorrow's.
  const isBegun = (/** @type {string} */ day, /** @type {number} */ at) =>
    day <= daily.today || table.some((line) => Number.isInteger(line.days?.[at]));
  const days = daysOf(span).findLastIndex(isBegun) + 1;
  const text = weekText(table, { heading, days, you: club.you.member, nameOf, link });
  return <ShareButton text={text} label={t("club-shareWeek")} />;
}
