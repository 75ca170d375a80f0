import { useEffect, useState } from "preact/hooks";
import { dayAt, takeUnfinished } from "../../device/daily.js";
import { preferences } from "../../device/preferences.js";
import { DailyGame } from "../../features/daily/DailyGame.jsx";
import { Visit } from "../../features/visit/Visit.jsx";
import { askOnce } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useOffline } from "../../ui/hooks.js";
import { Loading } from "../../ui/Page.jsx";

/**
 * @param {string} id
 * @param {boolean} [watch] The seat has moved to another device.
 */
const visit = (id, watch = false) => (
  <Visit id={id} watch={watch}>
    {(visitor) => <DailyGame {...visitor} />}
  </Visit>
);

/** The address stays as it is, so a bookmark serves every day. */
export function DailyRoute() {
  const [unfinished] = useState(() => takeUnfinished(dayAt(Date.now())));
  return unfinished ? visit(unfinished) : <TodaysRoom />;
}

function TodaysRoom() {
  const [answer, setAnswer] = useState(
    /** @type {import("../../session/socket.js").Entered | null} */ (null),
  );
  const offline = useOffline();

  async function find() {
    setAnswer(null);
    const found = await askOnce("room:daily", { name: preferences.get().name });
    setAnswer((earlier) => (earlier?.ok ? earlier : found));
  }

  useEffect(() => {
    if (!offline && !answer?.ok) find();
  }, [offline]);

  if (answer?.ok) return visit(answer.room.id, answer.seat === null);
  if (offline) return <DeadEnd title={t("daily-title")} text={t("daily-offline")} />;
  if (!answer) return <Loading text={t("daily-loading")} />;
  return (
    <DeadEnd title={t("daily-title")} text={refusalText(answer.error)}>
      <Button kind="primary" onClick={find}>
        {t("page-retry")}
      </Button>
    </DeadEnd>
  );
}
