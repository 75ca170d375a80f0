import { useState } from "preact/hooks";
import { isLive, roundsKnown } from "../../game/parties.js";
import { PlayerBoard } from "../crowd/PlayerBoard.jsx";
import { Ranking } from "../crowd/Ranking.jsx";
import { TeamRanking } from "../crowd/teams.jsx";

/** @import { Party, Ranked } from "../../session/partyTypes.js" */

/**
 * The teams and the leaders, with the viewer below them. A name opens that player's boards.
 * @param {{party: Party}} props
 */
export function Standings({ party }) {
  const { standings, settings, you } = party;
  const [opened, open] = useState(/** @type {Ranked | null} */ (null));
  const mayOpen = roundsKnown(party) > 0;
  const listed = standings.top.some(({ player }) => player === you?.player);
  const own = you?.rank && !listed ? [{ ...you, rank: you.rank }] : [];
  return (
    <>
      <TeamRanking teams={standings.teams} yours={you?.team} />
      <Ranking
        players={[...standings.top, ...own]}
        you={you?.player}
        rounds={isLive(party) ? undefined : settings.rounds}
        onOpen={mayOpen ? open : undefined}
      />
      {opened && <PlayerBoard party={party} player={opened} onClose={() => open(null)} />}
    </>
  );
}
