import { useState } from "preact/hooks";
import { preferences } from "../../device/preferences.js";
import { mainBoard } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Panel } from "../../ui/Panel.jsx";
import { RoomGame } from "../contest/RoomGame.jsx";
import { useSheets } from "../game/Menu.jsx";
import { seatName } from "../game/status.js";
import { attempt } from "../game/useSession.js";
import { AddComputerButton } from "./AddComputer.jsx";
import { NextGame } from "./Configure.jsx";
import { Invite, inviteTitle } from "./Invite.jsx";
import { ReactionButtons, ReactionFeed, ReactionPicker } from "./Reactions.jsx";
import { Results } from "./Results.jsx";
import { RoomMenu } from "./RoomMenu.jsx";
import { useNotice } from "./useNotice.jsx";
import { WaitingRoom } from "./WaitingRoom.jsx";

/** @import { OnlineSession, View } from "../../session/types.js" */
/** @import { Visit } from "./useNotice.jsx" */

/**
 * A room that has been entered: its waiting room or its game.
 * @param {{session: OnlineSession, view: View, visit: Visit}} props
 */
export function Room({ session, view, visit }) {
  const { room } = view;
  const { results = [] } = room;
  const { muteReactions } = useStored(preferences);
  const board = mainBoard(view);
  const title = t("room.name", { id: room.id });
  const sheets = useSheets();
  const notice = useNotice(session, view, visit);
  const [settingEarly, setSettingEarly] = useState(0);
  const atBoard =
    room.phase !== "waiting" || (settingEarly === room.game && board?.may.includes("set_code"));

  /** @param {number} other */
  const askToFree = (other) =>
    sheets.show({
      title: t("free.title", { name: seatName(room, other) }),
      text: t(room.seats[other]?.computer ? "computer.free.text" : "free.text"),
      action: t("free.action"),
      onConfirm: () =>
        attempt(session, {
          type: "seat:free",
          game: room.game,
          seat: other,
          version: room.version,
        }),
    });

  const configure = () => sheets.show("configure");
  const tellNext = room.phase === "over" && (view.mayConfigure || room.next_settings);
  const reactions = !muteReactions && <ReactionButtons onReact={session.react} />;
  const shared = { session, view, board, title, sheets, onFree: askToFree };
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
          history={
            results.length > 0 && (
              <Panel title={t("results.title")}>
                <Results room={room} />
              </Panel>
            )
          }
          panels={
            <>
              {reactions}
              <AddComputerButton view={view} sheets={sheets} />
              <Panel title={inviteTitle(room)}>
                <Invite session={session} view={view} />
              </Panel>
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
      <RoomMenu {...shared} visit={visit} />
    </>
  );
}
