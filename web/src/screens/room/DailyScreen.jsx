import { useEffect, useState } from "preact/hooks";
import { dayAt, takeUnfinished } from "../../device/daily.js";
import { deviceToken } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { findDailyRoom } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline } from "../../ui/hooks.js";
import { DeadEnd } from "../DeadEnd.jsx";
import { Loading } from "../Page.jsx";
import { RoomScreen } from "./RoomScreen.jsx";

/** The address stays as it is, so a bookmark serves every day. */
export function DailyScreen() {
  const [unfinished] = useState(() => takeUnfinished(dayAt(Date.now())));
  return unfinished ? <RoomScreen id={unfinished} watch={false} /> : <TodaysRoom />;
}

function TodaysRoom() {
  const [answer, setAnswer] = useState(
    /** @type {import("../../session/socket.js").Entered | null} */ (null),
  );
  const offline = useOffline();

  async function find() {
    setAnswer(null);
    const found = await findDailyRoom(deviceToken(), preferences.get().name);
    setAnswer((earlier) => (earlier?.ok ? earlier : found));
  }

  useEffect(() => {
    if (!offline && !answer?.ok) find();
  }, [offline]);

  if (answer?.ok) return <RoomScreen id={answer.room.id} watch={false} />;
  if (offline) return <DeadEnd title={t("daily.title")} text={t("daily.offline")} />;
  if (!answer) return <Loading text={t("daily.loading")} />;
  return (
    <DeadEnd title={t("daily.title")} text={refusalText(answer.error)}>
      <Button kind="primary" onClick={find}>
        {t("page.retry")}
      </Button>
    </DeadEnd>
  );
}
