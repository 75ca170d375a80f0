import { useEffect } from "preact/hooks";
import { sortOf } from "../../game/parties.js";
import { dateText } from "../../text/date.js";
import { factsText, refusalText, t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { NameField } from "../settings/NameField.jsx";
import { Connected } from "../visit/Visit.jsx";
import { About, WelcomeCard } from "../visit/Welcome.jsx";
import { useParty } from "./useParty.js";

/** @import { PartyEntrance } from "../../session/partyTypes.js" */

// The welcome card does not wait for the game's code, which comes while it is read.
const PartyScreen = lazy(async () => (await import("./PartyScreen.jsx")).PartyScreen);

/**
 * Enters a party or a challenge and stays connected. A newcomer is welcomed first.
 * @param {{id: string, watch: boolean}} invite
 */
export function PartyVisit(invite) {
  const { session, party, view, entrance, link, problem } = useParty(invite);
  useEffect(() => void (entrance && PartyScreen.preload()), [Boolean(entrance)]);
  if (party?.removed) return <DeadEnd title={t("party-removed-title")} text={t("party-removed")} />;
  const welcomed =
    entrance && !invite.watch && entrance.role !== "host" && entrance.role !== "player";
  return (
    <Connected link={link} problem={problem}>
      {party && view ? (
        <PartyScreen
          session={session}
          view={view}
          party={party}
          role={entrance?.role}
          problem={problem}
        />
      ) : (
        welcomed && (
          <PartyWelcome
            entrance={entrance}
            refusal={problem}
            onLook={session.refresh}
            onEnter={session.enter}
          />
        )
      )}
    </Connected>
  );
}

/** @param {{entrance: PartyEntrance} & import("../visit/Welcome.jsx").Entering} props */
function PartyWelcome(props) {
  const { party, role } = props.entrance;
  const { title, by, joinable, locked, phase, settings, closes } = party;
  const kind = sortOf(settings);
  const hasRounds = kind === "challenge" && settings.rounds > 1;
  const full = !joinable || role === "removed";
  const closed = phase === "over" ? t("party-over") : t(locked ? "party-locked" : "party-full");
  // Whether it is closed is for the latest look to say, not for an earlier refusal.
  const { refusal } = props;
  const other = refusal && !refusal.reason.startsWith("party_") && refusalText(refusal);
  const why = role === "removed" ? t("party-removed") : full ? closed : other;
  return (
    <WelcomeCard
      title={
        title ||
        (by
          ? t("challenge-by", { name: by })
          : t(`crowd-${kind}-welcome`, { count: settings.rounds }))
      }
      full={full}
      {...props}
    >
      <About
        name={factsText([
          t(`games-${kind}`),
          hasRounds && t("party-rounds", { count: settings.rounds }),
        ])}
        text={t(`crowd-${kind}-about`, { count: settings.rounds })}
        settings={{ rules: settings.rules, clock: settings.clock }}
      />
      {closes && !full && (
        <p class="field-hint">{t("homework-closes", { date: dateText(closes) })}</p>
      )}
      {why && <p class="problem">{why}</p>}
      {!full && <NameField />}
      {!full && settings.names === "hidden" && <p class="field-hint">{t("party-hiddenNames")}</p>}
    </WelcomeCard>
  );
}
