import "./party.css";
import { isMyTurn } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useWakeLock } from "../../ui/useWakeLock.js";
import { GameProvider, Menu } from "../table/index.js";
import { ChallengePage } from "./ChallengePage.jsx";
import { HostControls } from "./hosting.jsx";
import { PlayerGame } from "./PlayerGame.jsx";
import { Projector } from "./Projector.jsx";

/** @import { PartySession } from "../../session/party.js" */
/** @import { Party } from "../../session/partyTypes.js" */
/** @import { View } from "../../session/types.js" */

/**
 * A party or a challenge that has been entered, as its host, a player or a spectator has it.
 * @param {{session: PartySession, view: View, party: Party}} props
 */
export function PartyScreen({ session, view, party }) {
  const title = t(`crowd.${party.kind}.name`, { id: party.id });
  useWakeLock(party.kind === "party" ? party.phase !== "over" : isMyTurn(view));
  return (
    <GameProvider session={session} view={view} title={title}>
      {screenFor(party)}
      <Menu />
    </GameProvider>
  );
}

/** @param {Party} party */
function screenFor(party) {
  if (party.you) return <PlayerGame party={party} you={party.you} />;
  if (party.kind === "challenge") return <ChallengePage party={party} />;
  return <Projector party={party}>{party.host && <HostControls party={party} />}</Projector>;
}
