import { t } from "../../text/index.js";
import { Hopping } from "../../ui/Page.jsx";
import { TeamName } from "../crowd/teams.jsx";
import { memberName, termsText } from "../crowd/words.js";
import { WayIn } from "./WayIn.jsx";

/** @import { Member, Party } from "../../session/partyTypes.js" */

/** @param {number} room Names shrink so that a class fits. Of a larger crowd, the latest do. */
const scaleFor = (room) => Math.max(0.55, Math.min(1.25, Math.sqrt(290 / room)));

/** @param {{party: Party}} props */
export function Lobby({ party }) {
  const { players, teams } = party.standings;
  const arrivals = party.standings.arrivals?.toReversed() ?? [];
  const letters = arrivals.reduce((sum, one) => sum + Math.min(memberName(one).length, 22) + 4, 1);
  const room = teams ? letters + teams.length * 32 : letters;
  return (
    <>
      <section class="card scene-main">
        <WayIn party={party} />
      </section>
      <section class="scene-side">
        <div class="lobby-count">
          <h2 aria-live="polite">
            {players ? t("games-players", { count: players }) : t("party-empty")}
          </h2>
          <p class="muted">{termsText(party.settings)}</p>
        </div>
        {players === 0 && <Hopping />}
        <div class="lobby-crowd" data-teams={teams?.length} style={{ "--scale": scaleFor(room) }}>
          {teams?.map(({ team }) => (
            <div key={team} class="lobby-team" data-peg={team}>
              <h3>
                <TeamName team={team} />
              </h3>
              <Arrivals players={arrivals.filter((one) => one.team === team)} />
            </div>
          )) ?? <Arrivals players={arrivals} />}
        </div>
      </section>
    </>
  );
}

/** @param {{players: Member[]}} props */
const Arrivals = ({ players }) => (
  <ul class="arrivals">
    {players.map((one) => (
      <li key={one.player} class="one-line" dir="auto" data-peg={one.team ?? (one.number % 7) + 1}>
        {memberName(one)}
      </li>
    ))}
  </ul>
);
