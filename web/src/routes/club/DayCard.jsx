import "./day.css";
import { useState } from "preact/hooks";
import { playedText } from "../../features/club/words.js";
import { addDays, hasEndedEverywhere } from "../../game/days.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { useAnswer, useClub } from "./inClub.js";
import { MemberBoard, Received } from "./MemberBoard.jsx";
import { Face, Stepping, useFolded } from "./parts.jsx";
import { gradeOf } from "./tables.js";
import { longDay, namesText } from "./words.js";

/** @import { DayLine } from "../../game/protocol.js" */

const SHOWN_AT_FIRST = 6;

/**
 * Who has played a day's code, and how it went.
 * @param {{day: string, onDay: (day: string) => void}} props
 */
export function DayCard({ day, onDay }) {
  const { session, club, daily, life } = useClub();
  const load = () => session.ask("club:day", { day });
  const { answer, about, problem, stale } = useAnswer(session, day, load);
  const [opened, open] = useState("");
  const isHidden = club.table_hidden && !club.you.leader;
  const results = answer?.results ?? [];
  const [shown, fold] = useFolded(results, SHOWN_AT_FIRST, club.you.member);

  const { today } = daily;
  const hasPlayed = daily.days.has(day) || results.some(({ member }) => member === club.you.member);
  const line = results.find(({ member }) => member === opened);
  const near = day === today ? "today" : day === addDays(today, -1) && "yesterday";
  const step = (/** @type {number} */ by) => () => onDay(addDays(day, by));
  const count = { played: answer?.played ?? 0, members: club.members };
  return (
    <section class="card club-day" aria-busy={stale}>
      <Stepping
        unit="day"
        title={near ? t(`club-${near}`) : longDay(day)}
        detail={answer && club.members > 1 ? playedText(count) : " "}
        onEarlier={day > life.from && step(-1)}
        onLater={day < today && step(1)}
      />
      <Problem text={problem} />
      {answer && !hasPlayed && <Play day={day} />}
      {shown.length > 0 && (
        <ol class="club-results">
          {shown.map((one) => (
            <li key={one.member} data-mine={one.member === club.you.member}>
              <Result line={one} onOpen={one.guesses ? () => open(one.member) : undefined} />
            </li>
          ))}
        </ol>
      )}
      {fold}
      {answer && day === today && !isHidden && <Awaited results={results} />}
      {results.length > 0 && !answer?.code && (
        <p class="field-hint club-locked">
          <Icon name="lock" /> {t("club-boardsLater")}
        </p>
      )}
      {line && answer?.code && (
        <MemberBoard
          day={about}
          line={line}
          code={answer.code}
          spoils={!hasPlayed}
          onClose={() => open("")}
        />
      )}
    </section>
  );
}

/** @param {{day: string}} props */
function Play({ day }) {
  const { today, time } = useClub().daily;
  if (day !== today) {
    const counts = !hasEndedEverywhere(day, time);
    return <Button href={`/daily/${day}`}>{t(counts ? "daily-play" : "club-practise")}</Button>;
  }
  return (
    <Button kind="primary" icon="play" href="/daily">
      {t("daily-playToday")}
    </Button>
  );
}

/** @param {{line: DayLine, onOpen?: () => void}} props */
function Result({ line, onOpen }) {
  const { nameOf } = useClub();
  const { rows, ending, points } = line;
  const solved = ending === "solved";
  const content = (
    <>
      <Face who={line} />
      <span>
        <strong class="one-line">{nameOf(line)}</strong>{" "}
        <small class="club-rows">
          <span aria-hidden="true" data-solved={solved}>
            {Array.from({ length: rows }, (_, row) => (
              <i key={row} />
            ))}
          </span>
          {solved ? t("party-rows", { count: rows }) : t("code-failed")}
        </small>
      </span>{" "}
      <Received line={line} />{" "}
      <b
        class="club-score"
        data-grade={gradeOf(points)}
        role="img"
        aria-label={t("seat-points", { count: points })}
      >
        {points}
      </b>
      {onOpen && <Icon name="forward" />}
    </>
  );
  if (!onOpen) return <div class="club-line">{content}</div>;
  return (
    <button type="button" class="club-line" onClick={onOpen}>
      {content}
    </button>
  );
}

/** @param {{results: DayLine[]}} props */
function Awaited({ results }) {
  const { club, members, nameOf } = useClub();
  const done = new Set([club.you.member, ...results.map(({ member }) => member)]);
  const names = members.filter(({ member, removed }) => !removed && !done.has(member)).map(nameOf);
  if (names.length === 0) return null;
  return <p class="field-hint">{t("club-awaited", { names: namesText(names) })}</p>;
}
