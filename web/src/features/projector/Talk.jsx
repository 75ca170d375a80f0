import "./talk.css";
import { useState } from "preact/hooks";
import { roundsKnown } from "../../game/parties.js";
import { scoredRows } from "../../game/scoring.js";
import { refusalText, t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { useBackToClose } from "../../ui/router.js";
import { RoundChoice } from "../crowd/results.jsx";
import { useAnswer } from "../crowd/useAnswer.js";
import { memberName } from "../crowd/words.js";
import { Walkthrough } from "./Walkthrough.jsx";

/** @import { Member, Party } from "../../session/partyTypes.js" */

/**
 * @typedef {object} Offer
 * @property {string} value
 * @property {string} label
 * @property {string} [detail]
 * @property {import("../../game/types.js").Row[]} rows
 * @property {{row: number, text: string}} [note]
 */

/**
 * @param {import("../../game/protocol.js").Highlight} highlight
 * @returns {Offer}
 */
const offerOf = ({ kind, who, rows, slip }) => ({
  value: kind,
  label: t(`talk-${kind}`),
  detail: who ? memberName(who) : t("talk-unnamed"),
  rows,
  note: slip
    ? { row: slip.row, text: t(`talk-slip-${slip.kind}`, { count: slip.players }) }
    : undefined,
});

/**
 * Offers a round's telling boards, and that of a player whose name was tapped, to step through.
 * @param {{party: Party, player?: Member, onClose: () => void}} props
 */
export function Talk({ party, player, onClose }) {
  const [round, setRound] = useState(roundsKnown(party));
  const [kind, setKind] = useState("");
  const telling = useAnswer("party:highlights", { round });
  const own = useAnswer("party:board", player ? { round, player: player.player } : null);
  useBackToClose(onClose);

  const boards = telling?.ok ? telling.boards.map(offerOf) : [];
  if (player)
    boards.unshift({ value: "own", label: memberName(player), rows: own?.ok ? own.rows : [] });
  const board = boards.find((one) => one.value === kind) ?? boards.at(0);
  const answer = board?.value === "own" ? own : telling;
  const rows = scoredRows(board?.rows ?? []);
  const instead = answer?.ok ? t("talk-none") : answer ? refusalText(answer.error) : "";
  return (
    <section class="talk">
      <div class="talk-choices">
        {board && (
          <Choice
            label={t("talk-title")}
            hideLabel
            value={board.value}
            options={boards}
            onChange={setKind}
          />
        )}
        <RoundChoice round={round} rounds={roundsKnown(party)} onChange={setRound} />
      </div>
      {board && rows.length > 0 ? (
        <Walkthrough
          key={`${round} ${board.value}`}
          rules={party.settings.rules}
          rows={rows}
          code={(answer?.ok && answer.code) || []}
          note={board.note}
        />
      ) : (
        <p class="muted talk-none" role="status">
          {instead}
        </p>
      )}
    </section>
  );
}
