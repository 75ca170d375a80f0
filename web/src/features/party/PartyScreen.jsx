import "./party.css";
import { useState } from "preact/hooks";
import { isLive } from "../../game/parties.js";
import { isMyTurn } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { lazy, lazyPart } from "../../ui/lazy.jsx";
import { useWakeLock } from "../../ui/useWakeLock.js";
import { ClubButton } from "../club/ClubButton.jsx";
import { kindText } from "../crowd/words.js";
import { GameProvider, Menu } from "../table/index.js";
import { LeaveButton, Leaving } from "./Leaving.jsx";
import { NextOffer, PlayOffer } from "./offers.jsx";
import { PlayerGame } from "./PlayerGame.jsx";
import { goTo } from "./useParty.js";

/** @import { Refusal } from "../../game/types.js" */
/** @import { PartySession } from "../../session/party.js" */
/** @import { Party, PartyEntrance } from "../../session/partyTypes.js" */
/** @import { View } from "../../session/types.js" */

const hosting = () => import("./hosting.js");
const Projector = lazy(async () => (await hosting()).Projector);
const ChallengePage = lazy(async () => (await hosting()).ChallengePage);
const HostControls = lazyPart(async () => (await hosting()).HostControls);
const HostSheets = lazyPart(async () => (await hosting()).HostSheets);
const PlayersButton = lazyPart(async () => (await hosting()).PlayersButton);
const EndButton = lazyPart(async () => (await hosting()).EndButton);

/** @typedef {"board" | "projector" | "page"} Screen */

/**
 * @param {Party} party
 * @returns {Screen} The one that this viewer starts each phase on.
 */
function usualScreen(party) {
  const { host, you, phase } = party;
  if (you && !host) return "board";
  if (!isLive(party)) return phase === "lobby" ? "projector" : "page";
  return you?.board && phase === "playing" ? "board" : "projector";
}

/**
 * A party or a challenge that has been entered, as its host, a player or a spectator has it.
 * @param {{session: PartySession, view: View, party: Party, role?: PartyEntrance["role"],
 *   problem: Refusal | null}} props `role` is this token's, also while it only watches.
 */
export function PartyScreen({ session, view, party, role, problem }) {
  const { id, host, you, phase, settings } = party;
  const live = isLive(party);
  useWakeLock(live ? phase !== "over" : isMyTurn(view));

  const moment = live ? `${phase} ${party.round}` : phase;
  const [chosen, choose] = useState({ moment, screen: usualScreen(party) });
  const screen = chosen.moment === moment && (host || !you) ? chosen.screen : usualScreen(party);
  /**
   * @param {Screen} to
   * @param {import("../../ui/Icon.jsx").IconName} icon
   */
  const wayTo = (to, icon) => (
    <Button icon={icon} onClick={() => choose({ moment, screen: to })}>
      {t(`party-to-${to}`)}
    </Button>
  );
  const hostsBoard = settings.host_plays && you?.board && wayTo("board", "grid");
  const offBoard = host && (live ? wayTo("projector", "screen") : wayTo("page", "chart"));

  const mayPlay = !host && !you && (role === "player" || (party.joinable && role !== "removed"));
  const offer = party.next ? (
    <NextOffer party={party} next={party.next} />
  ) : (
    mayPlay && <PlayOffer party={party} problem={problem} onPlay={() => session.enter("player")} />
  );

  return (
    <GameProvider session={session} view={view} title={party.title || kindText(settings)}>
      {screen === "board" && you && (
        <PlayerGame party={party} you={you} offer={offer} onNextRound={session.nextRound}>
          {offBoard || ((!live || phase === "over") && <ClubButton party={party} />)}
        </PlayerGame>
      )}
      {screen === "page" && (
        <ChallengePage party={party} offer={offer}>
          {hostsBoard}
          {phase === "over" && wayTo("projector", "screen")}
        </ChallengePage>
      )}
      {screen === "projector" && (
        <Projector
          party={party}
          offer={offer}
          onHideCode={(hidden) => goTo({ id, watch: !host }, hidden)}
        >
          {phase === "playing" && hostsBoard}
          {!live && phase === "over" && wayTo("page", "chart")}
          {host && <HostControls party={party} />}
        </Projector>
      )}
      <Menu>
        {offBoard}
        {host && <PlayersButton />}
        {host && <EndButton party={party} />}
        <ClubButton party={party} />
        <LeaveButton party={party} />
      </Menu>
      {host ? <HostSheets party={party} /> : <Leaving party={party} />}
    </GameProvider>
  );
}
