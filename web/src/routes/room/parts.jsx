/** What the games of a room have in common. */

import { Clock } from "../../features/clock/Clock.jsx";
import { Invite, inviteTitle } from "../../features/invitation/Invite.jsx";
import { ReactionButtons, ReactionPicker } from "../../features/reactions/Reactions.jsx";
import { Aftermath, ScoreChip, Status, useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";
import { AddComputerButton } from "./AddComputer.jsx";

/** @import { View } from "../../session/types.js" */

/** @param {View["room"]} room Such a room looks like the game on the device, with watchers. */
export const isForOne = ({ seats }) => seats.length === 1;

/** @param {View} view */
export const hasCompany = ({ room, presence }) =>
  room.seats.filter(Boolean).length > 1 || Boolean(presence?.spectators);

/** @param {{timed?: import("../../session/types.js").BoardView} & import("../../features/table/index.js").Parent} props */
export function RoomStatus({ timed, children }) {
  const { view, wide } = useGame();
  return (
    <Status>
      {timed && <Clock room={view.room} board={timed} />}
      {isForOne(view.room) ? <Watchers /> : !wide && <ScoreChip />}
      {wide && <Aftermath />}
      {children}
    </Status>
  );
}

function Watchers() {
  const count = useGame().view.presence?.spectators ?? 0;
  return count > 0 && <small class="watchers muted">{t("seat-spectators", { count })}</small>;
}

/** Reacting and inviting. A phone keeps the first in a corner, and the rest in the menu. */
export function CompanyPanels() {
  const { view, wide } = useGame();
  if (!wide) return hasCompany(view) && <ReactionPicker />;
  return (
    <>
      {hasCompany(view) && <ReactionButtons />}
      <AddComputerButton />
      <Panel title={inviteTitle(view.room)}>
        <Invite />
      </Panel>
    </>
  );
}
