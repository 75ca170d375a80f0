import { useEffect, useState } from "preact/hooks";
import { clashText } from "../../board/clash.js";
import { Coach } from "../../features/exercise/Coach.jsx";
import * as Table from "../../features/table/index.js";
import { statusOf } from "../../features/table/status.js";
import { firstSlip, goalsOfGame, starsFor } from "../../game/ladder.js";
import { scoredRows } from "../../game/scoring.js";
import { ladderSession } from "../../session/ladder.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Actions, Goals, Onward } from "./parts.jsx";

/** @import { OfStage } from "./parts.jsx" */

/** @param {OfStage} props */
export function GameStage({ stage }) {
  const [session] = useState(() => ladderSession(stage));
  const { view } = Table.useSnapshot(session);
  useEffect(() => session.close, [session]);
  if (!view) return null;
  const title = t("ladder-stage", { number: stage.number });
  return (
    <Table.GameProvider session={session} view={view} title={title}>
      <StageTable stage={stage} onAgain={session.startOver} />
    </Table.GameProvider>
  );
}

/** @param {OfStage & {onAgain: () => void}} props */
function StageTable({ stage, onAgain }) {
  const { view, title, wide } = Table.useGame();
  const [board] = view.boards;
  const [rows, over] = [scoredRows(board.rows), Boolean(board.ending)];
  const goals = goalsOfGame(stage, { rows, over });
  const slip = firstSlip(stage.rules, rows);
  const slipText = slip && t("ladder-slip", { row: slip.row + 1, earlier: slip.clash.row + 1 });
  const stars = t("ladder-stars", { count: starsFor(goals), most: 3 });
  const status = { ...statusOf(view, board), ...(over && { detail: stars }) };
  // The two rows stay marked until the next is played, and are marked again at the end.
  const marks = slip && (over || slip.row === rows.length - 1);

  const onward = <Onward stage={stage} goals={goals} onAgain={onAgain} />;
  const actions = <Actions onAgain={onAgain} />;
  const chip = (
    <Button icon="ladder" href="/ladder">
      {title}
    </Button>
  );
  return (
    <>
      <Table.Root
        status={status}
        board={marks ? { ...board, marked: [slip.clash.row, slip.row] } : board}
      >
        <Table.Lead>
          <Table.Status>{wide ? over && onward : chip}</Table.Status>
          <Table.HelpOffer />
          <Goals stage={stage} goals={goals} over={over} />
          <div class="stage-coach">
            <Coach
              text={(marks && slipText) || adviceAt(stage, goals, over)}
              tone={marks ? "bad" : over && goals[0] ? "good" : undefined}
            >
              {marks && wide && <p>{clashText(stage.rules, rows, slip.clash)}</p>}
            </Coach>
          </div>
          <Table.SidePanel title={t("create-more")}>{actions}</Table.SidePanel>
        </Table.Lead>
        <Table.Stage />
        <Table.Trail onward={onward}>
          <Table.ReviewPanel />
          <Table.RulesPanel />
        </Table.Trail>
      </Table.Root>
      <Table.Menu>{actions}</Table.Menu>
    </>
  );
}

/**
 * @param {OfStage["stage"]} stage
 * @param {import("../../game/ladder.js").Goals} goals
 * @param {boolean} over
 */
function adviceAt({ chapter, par = 0 }, [solved, , inPar], over) {
  if (!over) return t(`ladder-idea-${chapter}`);
  if (!solved) return t("ladder-failed");
  return inPar ? t("ladder-perfect") : t("ladder-overPar", { par });
}
