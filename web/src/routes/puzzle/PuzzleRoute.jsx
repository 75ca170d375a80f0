import { useLayoutEffect } from "preact/hooks";
import { nextPuzzle, puzzles } from "../../device/puzzles.js";
import { parsePuzzlePath, puzzlePath } from "../../game/puzzleLink.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { navigate } from "../../ui/router.js";
import { Levels } from "./Levels.jsx";
import { NumberedPuzzle } from "./NumberedPuzzle.jsx";

/**
 * The levels at /puzzle, and a puzzle at /puzzle/LEVEL/N. A level alone leads to its next one.
 * @param {{address: URL}} props
 */
export function PuzzleRoute({ address }) {
  const { level, number, flaw } = parsePuzzlePath(address.pathname);
  const next = puzzlePath(nextPuzzle(puzzles.get(), { level: level ?? "easy" }));
  useLayoutEffect(() => {
    if (level && !number && !flaw) navigate(next, { replace: true });
  });

  if (flaw) {
    return (
      <DeadEnd title={t("puzzle-none")} text={t(`puzzle-flaw-${flaw}`)}>
        <Button kind="primary" href={next}>
          {t("puzzle-offer")}
        </Button>
      </DeadEnd>
    );
  }
  if (!level) return <Levels />;
  return number && <NumberedPuzzle key={`${level}/${number}`} level={level} number={number} />;
}
