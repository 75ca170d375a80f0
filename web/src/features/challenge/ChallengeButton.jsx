import { useState } from "preact/hooks";
import { challengeOf, noteChallenge } from "../../device/challenges.js";
import { preferences } from "../../device/preferences.js";
import { scoredRows } from "../../game/scoring.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline, useStored } from "../../ui/hooks.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { NameField } from "../settings/NameField.jsx";
import { createChallenge } from "./create.js";

/** @import { Board, Peg, Rules } from "../../game/types.js" */

/**
 * Passes a finished game's code on to friends, or leads to the challenge that did.
 * @param {{rules: Rules, board: Board, code: Peg[], hinted: boolean}} props
 */
export function ChallengeButton({ rules, board, code, hinted }) {
  const [busy, setBusy] = useState(false);
  const [asking, setAsking] = useState(false);
  const named = useStored(preferences).name.trim() !== "";
  const game = { rules, code, rows: scoredRows(board.rows) };
  const made = challengeOf(game);
  // Only a game that was played out unaided stands as the result to beat.
  const stands = !hinted && !board.peeked && ["solved", "out_of_rows"].includes(board.ending ?? "");

  /** @param {Event} [event] */
  async function challenge(event) {
    event?.preventDefault();
    if (!named) return setAsking(true);
    setBusy(true);
    const rows = stands ? game.rows.map(({ pegs }) => pegs) : undefined;
    const id = await createChallenge({ rules, code, rows });
    if (id) noteChallenge(game, id);
    setBusy(false);
  }

  if (useOffline()) return null;
  return (
    <>
      <Button
        icon="invite"
        busy={busy}
        {...(made ? { href: roomPath({ id: made }) } : { onClick: challenge })}
      >
        {t("challenge-action")}
      </Button>
      {asking && (
        <Sheet title={t("challenge-who")} onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={challenge}>
            <NameField />
            <Button submit kind="primary" busy={busy || !named}>
              {t("crowd-challenge-create")}
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
