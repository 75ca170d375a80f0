import { useLayoutEffect, useState } from "preact/hooks";
import { markPuzzle, marksOf, nextPuzzle, puzzles } from "../../device/puzzles.js";
import { PuzzleTable } from "../../features/puzzle/PuzzleTable.jsx";
import { puzzlePath } from "../../game/puzzleLink.js";
import { makePuzzle } from "../../game/puzzles.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Loading } from "../../ui/Page.jsx";
import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";

/** @import { PuzzleName } from "../../game/puzzleLink.js" */
/** @import { Puzzle } from "../../game/puzzles.js" */

/** About one frame. */
const SLICE_MS = 16;

/**
 * Give it a new key for each puzzle.
 * @param {PuzzleName} name
 */
export function NumberedPuzzle(name) {
  const { level, number } = name;
  const puzzle = usePuzzle(name);
  const progress = useStored(puzzles);
  const link = usePublicAddress() + puzzlePath(name);
  if (!puzzle) return <Loading text={t("page.loading")} />;

  const title = t(`puzzle.title.${level}`, { number });
  const next = puzzlePath(nextPuzzle(progress, name));
  const marks = marksOf(progress, name);
  const share = <ShareButton text={`${t("puzzle.share", { title })}\n${link}`} />;
  return (
    <PuzzleTable
      puzzle={puzzle}
      id={`puzzle-${level}-${number}`}
      slot={`puzzle-${level}`}
      title={title}
      marks={marks}
      onMark={(added) => markPuzzle(name, added)}
      onward={
        <>
          <Button kind="primary" href={next}>
            {t("puzzle.next")}
          </Button>
          {share}
        </>
      }
      actions={
        <>
          <Button icon="puzzle" href="/puzzle">
            {t("puzzle.levels")}
          </Button>
          {!marks.includes("solved") && (
            <>
              <Button icon="forward" href={next}>
                {t("puzzle.next")}
              </Button>
              {share}
            </>
          )}
        </>
      }
    />
  );
}

/**
 * Null while it is being made, which is done in slices so that the page goes on answering.
 * @param {PuzzleName} name
 */
function usePuzzle(name) {
  const [puzzle, setPuzzle] = useState(/** @type {Puzzle | null} */ (null));
  useLayoutEffect(() => {
    let resumed = performance.now();
    async function pause() {
      if (performance.now() - resumed < SLICE_MS) return;
      await new Promise((resume) => setTimeout(resume));
      resumed = performance.now();
    }
    makePuzzle(name, pause).then(setPuzzle);
  }, []);
  return puzzle;
}
