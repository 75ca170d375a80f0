import "./room.css";
import { useState } from "preact/hooks";
import { becomeGuest, identityIn } from "../../device/identity.js";
import { forgetRoom } from "../../device/recentRooms.js";
import { navigate } from "../../router.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { DeadEnd, NoSuchRoom } from "../DeadEnd.jsx";
import { GameScreen, Panel } from "../game/GameScreen.jsx";
import { Menu, useSheets } from "../game/Menu.jsx";
import { seatName } from "../game/status.js";
import { attempt } from "../game/useSession.js";
import { Loading } from "../Page.jsx";
import { Invite } from "./Invite.jsx";
import { Transfer } from "./Transfer.jsx";
import { useNotice } from "./useNotice.jsx";
import { useRoom } from "./useRoom.js";
import { WaitingRoom } from "./WaitingRoom.jsx";

/** @import { Session, View } from "../../session/types.js" */
/** @import { Visit } from "./useNotice.jsx" */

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
      <Room
        session={session}
        view={view}
        visit={{ watch: invite.watch, tab: identity.tab, onBecomeGuest }}
      />
    </>
  );
}

/** @param {{session: Session, view: View, visit: Visit}} props */
function Room({ session, view, visit }) {
  const { room, seat } = view;
  const board = view.boards.find(({ role }) => role === "breaker") ?? view.boards[0];
  const title = t("room.name", { id: room.id });
  const sheets = useSheets();
  const notice = useNotice(session, view, visit);
  const [settingEarly, setSettingEarly] = useState(0);
  const atBoard =
    room.phase !== "waiting" || (settingEarly === room.game && board.may.includes("set_code"));

  async function leave() {
    if (!(await attempt(session, { type: "room:leave" })).ok) return;
    session.close();
    if (visit.tab !== "guest") forgetRoom(room.id);
    navigate("/");
  }

  const askToLeave = () =>
    sheets.show({
      title: t("leave.title"),
      text: t(board.may.includes("resign") ? "leave.text.playing" : "leave.text"),
      action: t("leave.action"),
      onConfirm: leave,
    });

  /** @param {number} other */
  const askToFree = (other) =>
    sheets.show({
      title: t("free.title", { name: seatName(room, other) }),
      text: t("free.text"),
      action: t("free.action"),
      onConfirm: () => attempt(session, { type: "seat:free", game: room.game, seat: other }),
    });

  const shared = { session, view, board, title, sheets, onFree: askToFree };
  const inviteTitle = t(room.seats.includes(null) ? "invite.title" : "invite.title.watch");
  return (
    <>
      {atBoard ? (
        <GameScreen
          {...shared}
          notice={notice}
          panels={
            <Panel title={inviteTitle}>
              <Invite room={room} />
            </Panel>
          }
        />
      ) : (
        <WaitingRoom
          {...shared}
          notice={notice}
          onMenu={() => sheets.show("menu")}
          onSetCode={() => setSettingEarly(room.game)}
        />
      )}
      <Menu {...shared}>
        <Button icon="invite" onClick={() => sheets.show("invite")}>
          {t("invite.title")}
        </Button>
        {seat !== null && (
          <>
            <Button icon="leave" onClick={askToLeave}>
              {t("leave.action")}
            </Button>
            <Button icon="devices" onClick={() => sheets.show("transfer")}>
              {t("transfer.title")}
            </Button>
          </>
        )}
      </Menu>
      {sheets.shown === "transfer" && seat !== null && (
        <Transfer session={session} id={room.id} onClose={sheets.close} />
      )}
      {sheets.shown === "invite" && (
        <Sheet title={inviteTitle} onClose={sheets.close}>
          <Invite room={room} />
        </Sheet>
      )}
    </>
  );
}
