import { useMemo, useState } from "preact/hooks";
import { isHinted, markHinted } from "../../device/hinted.js";
import { PuzzleTable } from "../../features/puzzle/PuzzleTable.jsx";
import { codesLeft } from "../../game/deduction.js";
import { hash } from "../../game/hash.js";
import { replayPath, trialPath } from "../../game/replayLink.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";

/** @import { Mark } from "../../device/puzzles.js" */

/**
 * A game's rows as a puzzle, up to the one that left a single code. It counts for nothing.
 * @param {{game: import("../../game/replayLink.js").LinkedGame}} props
 */
export function Position({ game }) {
  const { rules, code } = game;
  const id = `position-${hash(replayPath(game))}`;
  // A hint's notes outlast a reload, so its mark must too.
  const [marks, setMarks] = useState(/** @type {Mark[]} */ (isHinted(id) ? ["hinted"] : []));
  /** @param {Mark[]} added */
  function mark(added) {
    if (added.includes("hinted")) markHinted(id);
    setMarks([...marks, ...added]);
  }
  const rows = useMemo(() => {
    const open = game.rows.filter(({ exact }) => exact < rules.pegs);
    return open.slice(0, Math.max(0, codesLeft(rules, open).indexOf(1)));
  }, []);

  if (rows.length === 0) {
    return (
      <DeadEnd title={t("puzzle-none")} text={t("puzzle-flaw-position")}>
        <Button kind="primary" href={trialPath(game)}>
          {t("trial-title")}
        </Button>
      </DeadEnd>
    );
  }
  const more = (
    <Button kind={marks.includes("solved") ? "primary" : "plain"} icon="puzzle" href="/puzzle">
      {t("puzzle-levels")}
    </Button>
  );
  return (
    <PuzzleTable
      puzzle={{ rules, rows, code }}
      id={id}
      title={t("puzzle-position")}
      marks={marks}
      onMark={mark}
      onward={more}
      actions={more}
    />
  );
}
