import { useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline } from "../../ui/hooks.js";
import { createChallenge } from "./create.js";

/** @import { Board, Peg, Rules } from "../../game/types.js" */

/**
 * Passes a finished game's code on to friends.
 * @param {{rules: Rules, board: Board, code: Peg[], hinted: boolean}} props
 */
export function ChallengeButton({ rules, board, code, hinted }) {
  const [busy, setBusy] = useState(false);
  // Only a game that was played out unaided stands as the result to beat.
  const stands = !hinted && !board.peeked && ["solved", "out_of_rows"].includes(board.ending ?? "");

  async function challenge() {
    setBusy(true);
    await createChallenge({
      rules,
      code,
      rows: stands ? board.rows.map(({ pegs }) => pegs ?? []) : undefined,
    });
    setBusy(false);
  }

  if (useOffline()) return null;
  return (
    <Button icon="invite" busy={busy} onClick={challenge}>
      {t("challenge-action")}
    </Button>
  );
}
