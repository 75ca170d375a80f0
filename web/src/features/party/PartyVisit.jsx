import { useEffect } from "preact/hooks";
import { refusalText, t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { NameField } from "../settings/NameField.jsx";
import { Connected, WithToken } from "../visit/Visit.jsx";
import { About, WelcomeCard } from "../visit/Welcome.jsx";
import { useParty } from "./useParty.js";

/** @import { PartyDoor } from "../../session/partyTypes.js" */

// The welcome card does not wait for the game's code, which comes while it is read.
const PartyScreen = lazy(async () => (await import("./PartyScreen.jsx")).PartyScreen);

/**
 * Enters a party or a challenge and stays connected. A newcomer is welcomed first.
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
  useEffect(() => void (door && PartyScreen.preload()), [Boolean(door)]);
  if (party?.removed) return <DeadEnd title={t("party.removed.title")} text={t("party.removed")} />;
  const welcomed = door && !invite.watch && door.role !== "host" && door.role !== "player";
  return (
    <Connected link={link} problem={problem}>
      {party && view ? (
        <PartyScreen session={session} view={view} party={party} />
      ) : (
        welcomed && (
          <PartyWelcome key={problem} door={door} problem={problem} onEnter={session.enter} />
        )
      )}
    </Connected>
  );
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
