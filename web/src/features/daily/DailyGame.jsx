import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { noteZone, now } from "../../device/daily.js";
import { hasEndedEverywhere } from "../../game/days.js";
import { isConcealed } from "../../session/view.js";
import { t } from "../../text/index.js";
import { lazy } from "../../ui/lazy.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { AlertOffer } from "../alerts/AlertOffer.jsx";
import { DailyAlertButton } from "../alerts/DailyAlertButton.jsx";
import { ClubsOfTheDay } from "../club/ClubsOfTheDay.jsx";
import * as Table from "../table/index.js";
import { statusOf } from "../table/status.js";
import { Comparison } from "./Comparison.jsx";
import { ArchiveButton, nextText, OtherCode, streakText } from "./Onward.jsx";
import { Streak } from "./Streak.jsx";
import { useDaily } from "./useDaily.js";
import { numberText, titleOf } from "./words.js";

export const PlayedDay = lazy(async () => (await import("./PlayedDay.jsx")).PlayedDay);

/**
 * One game with nothing to set up, which counts towards the streak.
 * @param {Pick<Table.Game, "session" | "view">} props
 */
export function DailyGame({ session, view }) {
  const { id, daily: day = "" } = view.room;
  const [board] = view.boards;
  const mine = board.role === "breaker";
  const daily = useDaily(useAttempt(day, board));

  const played = daily.days.get(day);
  // The history can have this game's end a moment before the view does.
  if (mine && !board.ending && played && !played.id?.startsWith(`${id}/`)) {
    return <PlayedDay day={day} daily={daily} />;
  }
  const late = mine && (played ? Boolean(played.late) : hasEndedEverywhere(day, daily.time));
  return (
    <Table.GameProvider session={session} view={view} title={titleOf(day, daily.today)}>
      <DailyTable day={day} daily={daily} late={late} />
      <Table.Menu resignText={day === daily.today && daily.current ? "daily-resign" : undefined}>
        <ArchiveButton day={day} />
      </Table.Menu>
    </Table.GameProvider>
  );
}

/**
 * Notes where the viewer's own game is played, and returns it once it has ended.
 * @param {string} day
 * @param {import("../../session/types.js").BoardView} board
 * @returns {import("../../game/streak.js").Attempt | undefined}
 */
function useAttempt(day, { role, rows, ending }) {
  const mine = role === "breaker";
  // Looking at a finished game from another time zone changes nothing.
  const wasOpen = useRef(!ending).current;
  useLayoutEffect(() => {
    if (mine && wasOpen && rows.length > 0) noteZone(day);
  }, [mine, rows.length]);

  return useMemo(() => {
    const at = now();
    if (mine && ending) return { day, at, ending, late: hasEndedEverywhere(day, at) || undefined };
  }, [mine, ending]);
}

/** @param {{day: string, daily: import("./useDaily.js").Daily, late: boolean}} props */
function DailyTable({ day, daily, late }) {
  const { view, title, wide } = Table.useGame();
  const [board] = view.boards;
  const mine = board.role === "breaker";
  const finished = Boolean(board.ending);
  const awaitsNext = mine && finished && daily.days.has(daily.today);

  const status = finished && {
    title: statusOf(view, board).title,
    detail: awaitsNext ? nextText(daily) : "",
    note: mine ? (late ? t("daily-late") : streakText(daily)) : null,
    final: true,
    late,
  };
  const chip = (
    <span class="daily-chip">
      {title} {day === daily.today && numberText(day)}{" "}
      {mine && !late && daily.current > 0 && <Streak count={daily.current} />}
    </span>
  );
  const corner = awaitsNext ? <DailyAlertButton>{chip}</DailyAlertButton> : chip;
  const atRest = finished || board.rows.length === 0;
  return (
    <Table.Root status={status || undefined}>
      <Table.Lead>
        <Table.Status>{wide ? <Table.Aftermath /> : corner}</Table.Status>
        {late && !finished && <Notice text={t("daily-late")} />}
        {mine && atRest && <OtherCode day={day} daily={daily} finished={finished} />}
        {isConcealed(board) && <Notice text={t("daily-concealed")} />}
        {awaitsNext && wide && <AlertOffer why="daily" />}
        <Table.HelpOffer />
        {mine && finished && !late && <ClubsOfTheDay day={day} />}
        {mine && finished && !late && <Comparison day={day} board={board} />}
        {!mine && <Table.PlayersPanel />}
      </Table.Lead>
      <Table.Stage />
      <Table.Trail
        onward={
          <>
            <Table.Aftermath />
            <ArchiveButton day={day} />
          </>
        }
      >
        <Table.ReviewPanel />
        <Table.RulesPanel />
        <Table.SidePanel title={`${title} ${numberText(day)}`}>
          <p class="field-hint">{t("daily-about")}</p>
          {mine && !finished && !late && <p>{streakText(daily)}</p>}
          <ArchiveButton day={day} />
        </Table.SidePanel>
      </Table.Trail>
    </Table.Root>
  );
}
