import { useLayoutEffect } from "preact/hooks";
import { endOf, finishDaily, keepUnfinished, lastDaily, streakOn } from "../../device/daily.js";
import { t, timeText } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { GameScreen } from "../game/GameScreen.jsx";
import { Menu, useSheets } from "../game/Menu.jsx";
import { statusOf } from "../game/status.js";
import { Streak } from "../home/Streak.jsx";
import { useToday } from "../home/useToday.js";

/** @import { Session, View } from "../../session/types.js" */

/**
 * One game with nothing to set up, which counts towards the streak.
 * @param {{session: Session, view: View, day: string}} props
 */
export function DailyRoom({ session, view, day }) {
  const [board] = view.boards;
  const sheets = useSheets();
  const mine = board.role === "breaker";
  const streak = streakOn(useStored(lastDaily), day);
  const outdated = useToday() > day;

  useLayoutEffect(() => {
    if (mine && board.ending) finishDaily(day, board.ending === "solved");
  }, [mine, board.ending, day]);

  const underWay = board.rows.length > 0 && !board.ending;
  useLayoutEffect(() => {
    if (mine) keepUnfinished(underWay ? { id: view.room.id, day } : null);
  }, [mine, underWay, day]);

  const streakText = streak ? t("daily.streak", { count: streak }) : t("daily.noStreak");
  const status = board.ending && {
    title: statusOf(view, board).title,
    detail: outdated ? t("daily.ready") : nextCodeText(day),
    note: mine ? streakText : null,
  };
  const shared = { session, view, board, sheets, title: t("daily.title") };
  return (
    <>
      <GameScreen
        {...shared}
        status={status ?? undefined}
        onward={
          <Button icon="home" href="/">
            {t("menu.home")}
          </Button>
        }
        chip={
          <span class="daily-chip">
            {t("daily.title")} {mine && streak > 0 && <Streak count={streak} />}
          </span>
        }
        notice={
          status &&
          outdated && (
            <Notice
              text={t("daily.ready")}
              action={t("daily.play")}
              onAction={() => location.assign("/daily")}
            />
          )
        }
        panels={
          <Panel title={t("daily.title")}>
            <p class="field-hint">{t("daily.about")}</p>
            {mine && !status && <p>{streakText}</p>}
          </Panel>
        }
      />
      <Menu {...shared} />
    </>
  );
}

/**
 * When the code after this day's comes, by the device's own clock.
 * @param {string} day
 */
function nextCodeText(day) {
  return t("daily.next", { time: timeText(endOf(day)) });
}
