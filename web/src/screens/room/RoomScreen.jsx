import "./room.css";
import { useEffect, useState } from "preact/hooks";
import { becomeGuest, identityIn } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { forgetRoom } from "../../device/recentRooms.js";
import { navigate } from "../../router.js";
import { mainBoard } from "../../session/view.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { RoomGame } from "../contest/RoomGame.jsx";
import { DeadEnd, NoSuchRoom } from "../DeadEnd.jsx";
import { Panel } from "../game/GameScreen.jsx";
import { Menu, useSheets } from "../game/Menu.jsx";
import { seatName } from "../game/status.js";
import { attempt } from "../game/useSession.js";
import { Loading } from "../Page.jsx";
import { AddComputer, AddComputerButton } from "./AddComputer.jsx";
import { Configure, NextGame } from "./Configure.jsx";
import { DailyRoom } from "./DailyRoom.jsx";
import { Invite } from "./Invite.jsx";
import { ReactionButtons, ReactionFeed, ReactionPicker } from "./Reactions.jsx";
import { Results } from "./Results.jsx";
import { Transfer } from "./Transfer.jsx";
import { useNotice } from "./useNotice.jsx";
import { useRoom } from "./useRoom.js";
import { WaitingRoom } from "./WaitingRoom.jsx";

/** @import { OnlineSession, View } from "../../session/types.js" */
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

/** @param {{session: OnlineSession, view: View, visit: Visit}} props */
function Room({ session, view, visit }) {
  const { room, seat } = view;
  const { results = [] } = room;
  const { muteReactions } = useStored(preferences);
  const board = mainBoard(view);
  const title = t("room.name", { id: room.id });
  const sheets = useSheets();
  const notice = useNotice(session, view, visit);
  const [settingEarly, setSettingEarly] = useState(0);
  const atBoard =
    room.phase !== "waiting" || (settingEarly === room.game && board?.may.includes("set_code"));

  // A form that a game's start has closed must not come back at its end.
  useEffect(() => {
    if (sheets.shown === "configure" && !view.mayConfigure) sheets.close();
    if (sheets.shown === "computer" && !view.mayAddComputer) sheets.close();
  }, [view.mayConfigure, view.mayAddComputer]);

  async function leave() {
    if (!(await attempt(session, { type: "room:leave" })).ok) return;
    session.close();
    if (visit.tab !== "guest") forgetRoom(room.id);
    navigate("/");
  }

  const askToLeave = () =>
    sheets.show({
      title: t("leave.title"),
      text: t(board?.may.includes("resign") ? "leave.text.playing" : "leave.text"),
      action: t("leave.action"),
      onConfirm: leave,
    });

  /** @param {number} other */
  const askToFree = (other) =>
    sheets.show({
      title: t("free.title", { name: seatName(room, other) }),
      text: t(room.seats[other]?.computer ? "computer.free.text" : "free.text"),
      action: t("free.action"),
      onConfirm: () => attempt(session, { type: "seat:free", game: room.game, seat: other }),
    });

  const configure = () => sheets.show("configure");
  const tellNext = room.phase === "over" && (view.mayConfigure || room.next_settings);
  const reactions = !muteReactions && <ReactionButtons onReact={session.react} />;
  const addComputer = <AddComputerButton view={view} sheets={sheets} />;
  const invite = <Invite session={session} view={view} />;
  const shared = { session, view, board, title, sheets, onFree: askToFree };
  const inviteTitle = t(room.seats.includes(null) ? "invite.title" : "invite.title.watch");
  return (
    <>
      {board && atBoard ? (
        <RoomGame
          {...shared}
          board={board}
          notice={
            tellNext ? (
              <>
                {notice}
                <NextGame view={view} onConfigure={configure} />
              </>
            ) : (
              notice
            )
          }
          corner={!muteReactions && <ReactionPicker onReact={session.react} />}
          panels={
            <>
              {reactions}
              {addComputer}
              {results.length > 0 && (
                <Panel title={t("results.title")}>
                  <Results room={room} />
                </Panel>
              )}
              <Panel title={inviteTitle}>{invite}</Panel>
            </>
          }
        />
      ) : (
        <WaitingRoom
          {...shared}
          notice={notice}
          reactions={reactions}
          onSetCode={() => setSettingEarly(room.game)}
        />
      )}
      {!muteReactions && <ReactionFeed session={session} room={room} />}
      <Menu {...shared}>
        <Button icon="invite" onClick={() => sheets.show("invite")}>
          {t("invite.title")}
        </Button>
        {addComputer}
        {view.mayConfigure && (
          <Button icon="grid" onClick={configure}>
            {t("configure.title")}
          </Button>
        )}
        {results.length > 0 && (
          <Button icon="trophy" onClick={() => sheets.show("results")}>
            {t("results.title")}
          </Button>
        )}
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
          {invite}
        </Sheet>
      )}
      {sheets.shown === "results" && (
        <Sheet title={t("results.title")} onClose={sheets.close}>
          <Results room={room} />
        </Sheet>
      )}
      {sheets.shown === "computer" && (
        <AddComputer session={session} room={room} onClose={sheets.close} />
      )}
      {sheets.shown === "configure" && seat !== null && (
        <Configure session={session} room={room} seat={seat} onClose={sheets.close} />
      )}
    </>
  );
}
