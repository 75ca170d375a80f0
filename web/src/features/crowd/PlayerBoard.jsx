import { useState } from "preact/hooks";
import { roundsKnown } from "../../game/parties.js";
import { scoredRows } from "../../game/scoring.js";
import { refusalText } from "../../text/index.js";
import { lazyPart } from "../../ui/lazy.jsx";
import { RoundChoice } from "./results.jsx";
import { useAnswer } from "./useAnswer.js";
import { memberName } from "./words.js";

/** @import { Member, Party } from "../../session/partyTypes.js" */

const BoardSheet = lazyPart(async () => (await import("../review/BoardSheet.jsx")).BoardSheet);

/**
 * A sheet with a player's board and its review, for each round whose code the viewer has.
 * @param {{party: Party, player: Member & {round?: number | null}, onClose: () => void}} props
 */
export function PlayerBoard({ party, player, onClose }) {
  const known = roundsKnown(party);
  const [round, setRound] = useState(Math.min(known, player.round ?? known));
  const answer = useAnswer("party:board", { round, player: player.player });
  return (
    <BoardSheet
      title={memberName(player)}
      rules={party.settings.rules}
      board={answer?.ok ? { rows: scoredRows(answer.rows), code: answer.code } : undefined}
      instead={answer && !answer.ok ? refusalText(answer.error) : undefined}
      onClose={onClose}
    >
      <RoundChoice round={round} rounds={known} onChange={setRound} />
    </BoardSheet>
  );
}
