import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { checkClock } from "../../device/daily.js";
import { preferences } from "../../device/preferences.js";
import { DailyGame, PlayedDay } from "../../features/daily/DailyGame.jsx";
import { useDaily } from "../../features/daily/useDaily.js";
import { dayText, titleOf } from "../../features/daily/words.js";
import { Visit } from "../../features/visit/Visit.jsx";
import { isDay } from "../../game/days.js";
import { askOnce } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useOffline } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";
import { Loading } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";

const Archive = lazy(async () => (await import("./Archive.jsx")).Archive);

/**
 * `/daily` is today's code, so a bookmark serves every day, and `/daily/2026-12-25` is that day's.
 * @param {{address: URL}} props
 */
export function DailyRoute({ address }) {
  const daily = useDaily();
  const { today, days, begun } = daily;
  // A chat may have put punctuation after the link.
  const named = address.pathname.replace(/^\/daily\/?|(%[\da-f]{2}|[^a-z\d])+$/gi, "");
  const offline = useOffline();
  const [sure, setSure] = useState(false);
  useEffect(() => void checkClock().then(() => setSure(true)), [offline]);

  // At midnight the code on screen stays, and gets its own address, which a reload keeps.
  const [shown, setShown] = useState("");
  useLayoutEffect(() => {
    if (!named && shown && shown !== today) navigate(`/daily/${shown}`, { replace: true });
    setShown(sure && !named ? shown || today : "");
  }, [named, sure, today]);

  if (named.toLowerCase() === "archive") return <Archive address={address} daily={daily} />;
  const day = named || shown || today;
  if (!isDay(day)) return <NoCode title={t("notFound-title")} text={t("notFound-text")} />;
  if (day > today && !days.has(day) && !begun.has(day)) {
    if (!sure) return <Loading text={t("page-loading")} />;
    const text = t("daily-notYet", { day: dayText(day, today) });
    return <NoCode title={titleOf(day, today)} text={text} />;
  }
  return <DaysRoom key={day} day={day} daily={daily} sure={sure} />;
}

/** @param {{title: string, text: string}} props */
const NoCode = (props) => (
  <DeadEnd {...props}>
    <Button kind="primary" href="/daily">
      {t("daily-playToday")}
    </Button>
  </DeadEnd>
);

/**
 * @param {{day: string, daily: import("../../features/daily/useDaily.js").Daily, sure: boolean}} props
 *   Nothing shows until the page is `sure` of the date.
 */
function DaysRoom({ day, daily, sure }) {
  const [answer, setAnswer] = useState(
    /** @type {import("../../session/socket.js").Entered | null} */ (null),
  );
  const offline = useOffline();

  async function find() {
    setAnswer(null);
    const found = await askOnce("room:daily", { name: preferences.get().name, day });
    setAnswer((earlier) => (earlier?.ok ? earlier : found));
  }

  useEffect(() => {
    if (!offline && !answer?.ok) find();
  }, [offline]);

  if (!offline && !(answer && sure)) return <Loading text={t("page-loading")} />;
  const seated = answer?.ok && answer.seat !== null;
  if (!seated && daily.days.has(day)) return <PlayedDay day={day} daily={daily} />;
  if (answer?.ok) {
    return (
      <Visit id={answer.room.id} watch={!seated}>
        {(visitor) => <DailyGame {...visitor} />}
      </Visit>
    );
  }
  const title = titleOf(day, daily.today);
  if (offline || !answer) return <DeadEnd title={title} text={t("daily-offline")} />;
  if (answer.error.reason === "daily_played") {
    return <NoCode title={title} text={refusalText(answer.error)} />;
  }
  return (
    <DeadEnd title={title} text={refusalText(answer.error)}>
      <Button kind="primary" onClick={find}>
        {t("page-retry")}
      </Button>
    </DeadEnd>
  );
}
