import { useLayoutEffect } from "preact/hooks";
import {
  dayBefore,
  endOf,
  finishDaily,
  keepUnfinished,
  lastDaily,
  streakOn,
} from "../../device/daily.js";
import { isConcealed } from "../../session/view.js";
import { t, timeText } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { AlertOffer } from "../alerts/AlertOffer.jsx";
import { DailyAlertButton } from "../alerts/DailyAlertButton.jsx";
import * as Table from "../table/index.js";
import { statusOf } from "../table/status.js";
import { Comparison } from "./Comparison.jsx";
import { Streak } from "./Streak.jsx";
import { useToday } from "./useToday.js";

/**
 * One game with nothing to set up, which counts towards the streak.
 * @param {Pick<Table.Game, "session" | "view">} props
 */
export function DailyGame({ session, view }) {
  const { daily: day = "" } = view.room;
  const today = useToday();
  const earlier = day === dayBefore(today) ? "daily-yesterday" : "daily-earlier";
  return (
    <Table.GameProvider
      session={session}
      view={view}
      title={t(day < today ? earlier : "daily-title", { day })}
    >
      <DailyTable day={day} outdated={day < today} />
      <Table.Menu />
    </Table.GameProvider>
  );
}

/** @param {{day: string, outdated: boolean}} props */
function DailyTable({ day, outdated }) {
  const { view, title, wide } = Table.useGame();
  const [board] = view.boards;
  const mine = board.role === "breaker";
  const last = useStored(lastDaily);
  const streak = streakOn(last, day);

  useLayoutEffect(() => {
    if (mine && board.ending) finishDaily(day, board.ending === "solved");
  }, [mine, board.ending, day]);

  const underWay = board.rows.length > 0 && !board.ending;
  useLayoutEffect(() => {
    if (mine) keepUnfinished(underWay ? { id: view.room.id, day } : null);
  }, [mine, underWay, day]);

  const streakText = streak ? t("daily-streak", { count: streak }) : t("daily-noStreak");
  const latest = last && last.day > day ? last.day : day;
  const newCode = outdated && latest === day;
  const status = board.ending && {
    title: statusOf(view, board).title,
    detail: newCode ? t("daily-ready") : t("daily-next", { time: timeText(endOf(latest)) }),
    note: mine ? streakText : null,
    final: true,
  };
  const chip = (
    <span class="daily-chip">
      {title} {mine && streak > 0 && <Streak count={streak} />}
    </span>
  );
  const awaitsNext = mine && status && !newCode;
  const corner = awaitsNext ? <DailyAlertButton>{chip}</DailyAlertButton> : chip;
  const playToday = () => location.assign("/daily");
  return (
    <Table.Root status={status ?? undefined}>
      <Table.Lead>
        <Table.Status>{wide ? <Table.Aftermath /> : corner}</Table.Status>
        {status && newCode && (
          <Notice text={t("daily-ready")} action={t("daily-play")} onAction={playToday} />
        )}
        {isConcealed(board) && <Notice text={t("daily-concealed")} />}
        {awaitsNext && wide && <AlertOffer why="daily" />}
        <Table.HelpOffer />
        {mine && board.ending && <Comparison day={day} board={board} />}
        {!mine && <Table.PlayersPanel />}
      </Table.Lead>
      <Table.Stage />
      <Table.Trail>
        <Table.ReviewPanel />
        <Table.RulesPanel />
        <Table.SidePanel title={title}>
          <p class="field-hint">{t("daily-about")}</p>
          {mine && !status && <p>{streakText}</p>}
        </Table.SidePanel>
      </Table.Trail>
    </Table.Root>
  );
}
