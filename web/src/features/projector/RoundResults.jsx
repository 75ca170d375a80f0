import { t } from "../../text/index.js";
import { Ranking } from "../crowd/Ranking.jsx";
import { RoundSpread } from "../crowd/results.jsx";
import { TeamRanking } from "../crowd/teams.jsx";
import { resultsText } from "../crowd/words.js";
import { Revealed } from "../review/BoardSheet.jsx";
import { useStages } from "./cues.js";

/** @import { Member, Party, Standings } from "../../session/partyTypes.js" */

/**
 * @typedef {object} Results
 * @property {Party} party
 * @property {Standings} [before] As the round began, if this screen has just seen it end.
 * @property {(player: Member) => void} onOpen
 */

/** The code is shown first, and then the standings move. */
const MOVE_MS = 1600;

/** @param {Results} props */
export function RoundResults({ party, before, onOpen }) {
  const moved = useStages([MOVE_MS], Boolean(before) && party.round > 1);
  const { top, teams } = moved || !before ? party.standings : before;
  return (
    <>
      <section class="card scene-main" style={{ "--teams": teams?.length }}>
        {party.code && <Revealed rules={party.settings.rules} code={party.code} />}
        <h2>{resultsText(party)}</h2>
        {teams ? (
          <TeamRanking teams={teams} />
        ) : (
          <div>
            <RoundSpread party={party} />
            <p class="muted scene-caption">{t("spread-name")}</p>
          </div>
        )}
      </section>
      <section class="card scene-side">
        <Ranking players={top} onOpen={onOpen} />
      </section>
    </>
  );
}
