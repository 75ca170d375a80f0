import { useMemo } from "preact/hooks";
import { positionPath } from "../../game/replayLink.js";
import { takeawayOf } from "../../game/takeaway.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";

/**
 * The review's first sentence, and the puzzle that the game came to, if it did.
 * @param {import("./Grades.jsx").Played & {code?: number[] | null}} props Without the code, no puzzle.
 */
export function Takeaway({ rules, rows, code }) {
  const { kind, settled, ...params } = useMemo(() => takeawayOf(rules, rows), [rows.length]);
  const position = code &&
    settled && { rules, code, rows: rows.slice(0, settled), peeked: false, hinted: false };
  return (
    <div class="takeaway">
      <p>{t(`takeaway-${kind}`, params)}</p>
      {position && (
        <Button icon="puzzle" href={positionPath(position)}>
          {t("takeaway-puzzle", { row: settled })}
        </Button>
      )}
    </div>
  );
}
