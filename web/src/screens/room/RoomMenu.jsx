import { useEffect } from "preact/hooks";
import { forgetRoom } from "../../device/recentRooms.js";
import { navigate } from "../../router.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Menu } from "../game/Menu.jsx";
import { attempt } from "../game/useSession.js";
import { AddComputer, AddComputerButton } from "./AddComputer.jsx";
import { Configure } from "./Configure.jsx";
import { Invite, inviteTitle } from "./Invite.jsx";
import { Results } from "./Results.jsx";
import { Transfer } from "./Transfer.jsx";

/**
 * What a room adds to the menu, and the sheets behind those items.
 * @param {Parameters<typeof Menu>[0] & {visit: import("./useNotice.jsx").Visit}} props
 */
export function RoomMenu({ visit, ...shared }) {
  const { session, view, board, sheets } = shared;
  const { room, seat } = view;
  const { results = [] } = room;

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

  return (
    <>
      <Menu {...shared}>
        <Button icon="invite" onClick={() => sheets.show("invite")}>
          {t("invite.title")}
        </Button>
        <AddComputerButton view={view} sheets={sheets} />
        {view.mayConfigure && (
          <Button icon="grid" onClick={() => sheets.show("configure")}>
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
        <Sheet title={inviteTitle(room)} onClose={sheets.close}>
          <Invite session={session} view={view} />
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
