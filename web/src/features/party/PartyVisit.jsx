import "./party.css";
import { refusalText, t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { NameField } from "../settings/NameField.jsx";
import { GameProvider, Menu } from "../table/index.js";
import { Connected, WithToken } from "../visit/Visit.jsx";
import { About, WelcomeCard } from "../visit/Welcome.jsx";
import { ChallengePage } from "./ChallengePage.jsx";
import { HostControls } from "./hosting.jsx";
import { PlayerGame } from "./PlayerGame.jsx";
import { Projector } from "./Projector.jsx";
import { useParty } from "./useParty.js";

/** @import { Party, PartyDoor } from "../../session/partyTypes.js" */

/**
 * A party or a challenge, as its host, a player or a spectator has it.
 * @param {{id: string, watch: boolean}} invite
 */
export const PartyVisit = (invite) => (
  <WithToken id={invite.id} party>
    {(token) => <PartyVisitAs token={token} {...invite} />}
  </WithToken>
);

/** @param {{id: string, watch: boolean, token: string}} invite */
function PartyVisitAs(invite) {
  const { session, party, view, entrance: door, link, problem } = useParty(invite);
  if (party?.removed) return <DeadEnd title={t("party.removed.title")} text={t("party.removed")} />;
  const welcomed = door && !invite.watch && door.role !== "host" && door.role !== "player";
  return (
    <Connected link={link} problem={problem}>
      {party && view ? (
        <GameProvider
          session={session}
          view={view}
          title={t(`crowd.${party.kind}.name`, { id: party.id })}
        >
          {screenFor(party)}
          <Menu />
        </GameProvider>
      ) : (
        welcomed && (
          <PartyWelcome key={problem} door={door} problem={problem} onEnter={session.enter} />
        )
      )}
    </Connected>
  );
}

/** @param {Party} party */
function screenFor(party) {
  if (party.you) return <PlayerGame party={party} you={party.you} />;
  if (party.kind === "challenge") return <ChallengePage party={party} />;
  return <Projector party={party}>{party.host && <HostControls party={party} />}</Projector>;
}

/**
 * @param {object} props
 * @param {PartyDoor} props.door
 * @param {import("../../game/types.js").Refusal | null} props.problem
 * @param {import("../visit/Welcome.jsx").OnEnter} props.onEnter
 */
function PartyWelcome({ door: { party, role }, problem, onEnter }) {
  const { kind, by, joinable, locked, phase, settings } = party;
  const full = !joinable || role === "removed";
  const closed =
    phase === "over" ? t(`crowd.${kind}.over`) : t(locked ? "party.locked" : "party.full");
  const why =
    role === "removed" ? t("party.removed") : full ? closed : problem && refusalText(problem);
  return (
    <WelcomeCard
      title={by ? t("challenge.by", { name: by }) : t(`crowd.${kind}.welcome`)}
      full={full}
      onEnter={onEnter}
    >
      <About
        name={t(`crowd.${kind}.title`)}
        text={t(`crowd.${kind}.about`, { count: settings.rounds })}
        settings={settings}
      />
      {why && <p class="problem">{why}</p>}
      {!full && <NameField />}
    </WelcomeCard>
  );
}
