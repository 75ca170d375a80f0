import "./party.css";
import { isMyTurn } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useWakeLock } from "../../ui/useWakeLock.js";
import { GameProvider, Menu } from "../table/index.js";
import { ChallengePage } from "./ChallengePage.jsx";
import { HostControls } from "./hosting.jsx";
import { PlayerGame } from "./PlayerGame.jsx";
import { PlayOffer } from "./PlayOffer.jsx";
import { Projector } from "./Projector.jsx";

/** @import { Refusal } from "../../game/types.js" */
/** @import { PartySession } from "../../session/party.js" */
/** @import { Party, PartyDoor } from "../../session/partyTypes.js" */
/** @import { View } from "../../session/types.js" */

/**
 * A party or a challenge that has been entered, as its host, a player or a spectator has it.
 * @param {{session: PartySession, view: View, party: Party, role?: PartyDoor["role"],
 *   problem: Refusal | null}} props `role` is this token's, also while it only watches.
 */
export function PartyScreen({ session, view, party, role, problem }) {
  const title = t(`crowd-${party.kind}-name`, { id: party.id });
  useWakeLock(party.kind === "party" ? party.phase !== "over" : isMyTurn(view));
  const mayPlay = !party.host && (role === "player" || (party.joinable && role !== "removed"));
  const offer = mayPlay && (
    <PlayOffer party={party} problem={problem} onPlay={() => session.enter("player")} />
  );
  return (
    <GameProvider session={session} view={view} title={title}>
      {screenFor(party, offer)}
      <Menu />
    </GameProvider>
  );
}

/**
 * @param {Party} party
 * @param {import("preact").ComponentChildren} offer For a spectator.
 */
function screenFor(party, offer) {
  if (party.you) return <PlayerGame party={party} you={party.you} />;
  if (party.kind === "challenge") return <ChallengePage party={party}>{offer}</ChallengePage>;
  return <Projector party={party}>{party.host ? <HostControls party={party} /> : offer}</Projector>;
}
