import { useEffect } from "preact/hooks";
import { Invite, inviteTitle } from "../../features/invitation/Invite.jsx";
import { inviteFirst } from "../../features/invitation/inviteFirst.js";
import { Menu, NamedSheet, Opener, useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { AddComputer, AddComputerButton } from "./AddComputer.jsx";
import { Configure } from "./Configure.jsx";
import { leaveFor } from "./leave.js";
import { isForOne } from "./parts.jsx";
import { Results } from "./Results.jsx";

/**
 * What a room adds to the menu, and the sheets behind those items.
 * @param {{visitor: import("../../features/visit/Visit.jsx").Visitor}} props
 */
export function RoomMenu({ visitor }) {
  const { view, openSheet } = useGame();
  const { room, may } = view;
  const seated = view.seat !== null;
  const configureTitle = t(isForOne(room) ? "local-rules" : "configure-title");
  useEffect(() => {
    if (inviteFirst.delete(room.id)) openSheet("invite");
  }, []);

  const placed =
    room.phase === "playing" && view.boards.some((own) => own.role === "breaker" && own.rank);
  const leaving = {
    title: t("leave-title"),
    text: t(
      placed
        ? "leave-text-placed"
        : may.includes("game:resign")
          ? "leave-text-playing"
          : "leave-text",
    ),
    action: t("leave-action"),
    onConfirm: () => leaveFor(visitor, "/"),
  };

  return (
    <>
      <Menu>
        <Opener icon="invite" label={inviteTitle(room)} sheet="invite" />
        {may.includes("room:configure") && (
          <Opener icon="grid" label={configureTitle} sheet="configure" />
        )}
        {!isForOne(room) && !!room.results?.length && (
          <Opener icon="trophy" label={t("results-title")} sheet="results" />
        )}
        {seated && <Opener icon="leave" label={leaving.action} sheet={leaving} />}
      </Menu>
      <NamedSheet name="invite" title={inviteTitle(room)}>
        <Invite asked />
        <AddComputerButton />
      </NamedSheet>
      <NamedSheet name="results" title={t("results-title")}>
        <Results />
      </NamedSheet>
      <NamedSheet
        name="computer"
        title={t("computer-add")}
        possible={may.includes("seat:computer")}
      >
        <AddComputer />
      </NamedSheet>
      <NamedSheet name="configure" title={configureTitle} possible={may.includes("room:configure")}>
        <Configure />
      </NamedSheet>
    </>
  );
}
