import { useLayoutEffect, useState } from "preact/hooks";
import { forgetDraft } from "../../device/drafts.js";
import { awardStars } from "../../device/ladder.js";
import { puzzleTry } from "../../device/ladderTries.js";
import { keepHints } from "../../device/puzzleHints.js";
import { randomHex } from "../../device/random.js";
import { PuzzleTable } from "../../features/puzzle/PuzzleTable.jsx";
import { usePuzzle } from "../../features/puzzle/usePuzzle.js";
import { goalsOfPuzzle, starsFor } from "../../game/ladder.js";
import { makeStagePuzzle } from "../../game/puzzles.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Loading } from "../../ui/Page.jsx";
import { Actions, Goals, Onward } from "./parts.jsx";

/** @import { PuzzleTry } from "../../device/ladderTries.js" */
/** @import { Mark } from "../../device/puzzles.js" */
/** @import { OfStage } from "./parts.jsx" */

/** @param {string} seed */
const idOf = (seed) => `puzzle-ladder-${seed}`;

/** @param {OfStage} props */
export function PuzzleStage({ stage }) {
  const [store] = useState(() => puzzleTry(stage.number));
  const [resumed, setResumed] = useState(false);
  const current = useStored(store);

  function startOver() {
    if (current) {
      forgetDraft(idOf(current.seed));
      keepHints(idOf(current.seed));
    }
    store.set({ seed: randomHex(8), marks: [] });
  }

  useLayoutEffect(() => {
    if (!current || current.marks.includes("solved")) startOver();
    setResumed(true);
  }, []);
  if (!resumed || !current) return null;

  /** @param {Mark[]} added */
  const onMark = (added) => {
    const marks = [...new Set([...current.marks, ...added])];
    store.set({ ...current, marks });
    if (added.includes("solved")) awardStars(stage.number, starsFor(goalsOfPuzzle(marks)));
  };
  return <Try key={current.seed} {...current} stage={stage} onMark={onMark} onAgain={startOver} />;
}

/** @param {OfStage & PuzzleTry & {onMark: (marks: Mark[]) => void, onAgain: () => void}} props */
function Try({ stage, seed, marks, onMark, onAgain }) {
  const puzzle = usePuzzle((pause) => makeStagePuzzle(stage, seed, pause));
  if (!puzzle) return <Loading text={t("page-loading")} />;
  const goals = goalsOfPuzzle(marks);
  const over = marks.includes("solved");
  return (
    <PuzzleTable
      puzzle={puzzle}
      id={idOf(seed)}
      title={t("ladder-stage", { number: stage.number })}
      intro={t("ladder-puzzleIntro")}
      marks={marks}
      onMark={onMark}
      onward={<Onward stage={stage} goals={goals} onAgain={onAgain} />}
      actions={<Actions onAgain={onAgain} />}
    >
      <Goals stage={stage} goals={goals} over={over} />
    </PuzzleTable>
  );
}
