import { markPuzzle, marksOf, nextPuzzle, puzzles } from "../../device/puzzles.js";
import { PuzzleTable } from "../../features/puzzle/PuzzleTable.jsx";
import { usePuzzle } from "../../features/puzzle/usePuzzle.js";
import { puzzlePath } from "../../game/puzzleLink.js";
import { makePuzzle } from "../../game/puzzles.js";
import { inMyLanguage, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Loading } from "../../ui/Page.jsx";
import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";

/** @import { PuzzleName } from "../../game/puzzleLink.js" */

/**
 * Give it a new key for each puzzle.
 * @param {PuzzleName} name
 */
export function NumberedPuzzle(name) {
  const { level, number } = name;
  const puzzle = usePuzzle((pause) => makePuzzle(name, pause));
  const progress = useStored(puzzles);
  const link = usePublicAddress() + inMyLanguage(puzzlePath(name));
  if (!puzzle) return <Loading text={t("page-loading")} />;

  const title = t(`puzzle-title-${level}`, { number });
  const next = puzzlePath(nextPuzzle(progress, name));
  const marks = marksOf(progress, name);
  const share = <ShareButton text={`${t("puzzle-share", { title })}\n${link}`} />;
  return (
    <PuzzleTable
      puzzle={puzzle}
      id={`puzzle-${level}-${number}`}
      title={title}
      marks={marks}
      onMark={(added) => markPuzzle(name, added)}
      onward={
        <>
          <Button kind="primary" href={next}>
            {t("puzzle-next")}
          </Button>
          {share}
        </>
      }
      actions={
        <>
          <Button icon="puzzle" href="/alone">
            {t("puzzle-levels")}
          </Button>
          {!marks.includes("solved") && (
            <>
              <Button icon="forward" href={next}>
                {t("puzzle-next")}
              </Button>
              {share}
            </>
          )}
        </>
      }
    />
  );
}
