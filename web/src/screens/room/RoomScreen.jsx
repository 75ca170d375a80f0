import "./room.css";
import { useState } from "preact/hooks";
import { becomeGuest, identityIn } from "../../device/identity.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd, NoSuchRoom } from "../DeadEnd.jsx";
import { Loading } from "../Page.jsx";
import { DailyRoom } from "./DailyRoom.jsx";
import { Room } from "./Room.jsx";
import { useRoom } from "./useRoom.js";

/** @param {{id: string, watch: boolean, transfer?: string}} invite */
export function RoomScreen(invite) {
  const [identity, setIdentity] = useState(() => identityIn(invite.id));
  const { session, view, link, problem } = useRoom(invite, identity);

  function onBecomeGuest() {
    becomeGuest(invite.id);
    setIdentity(identityIn(invite.id));
  }

  if (link === "refused" && problem) {
    if (problem.code === "not_found") return <NoSuchRoom />;
    return <DeadEnd title={t("room.refused")} text={refusalText(problem)} />;
  }
  if (!view) {
    const trouble = problem ? refusalText(problem) : t("link.unreachable");
    return (
      <Loading text={link === "lost" ? trouble : t("link.connecting")}>
        {link === "lost" && <Button href="/">{t("menu.home")}</Button>}
      </Loading>
    );
  }
  return (
    <>
      <div class="link-banner" role="status">
        {link === "lost" && <p>{t("link.lost")}</p>}
      </div>
      {view.room.daily ? (
        <DailyRoom session={session} view={view} day={view.room.daily} />
      ) : (
        <Room
          session={session}
          view={view}
          visit={{ watch: invite.watch, tab: identity.tab, onBecomeGuest }}
        />
      )}
    </>
  );
}
