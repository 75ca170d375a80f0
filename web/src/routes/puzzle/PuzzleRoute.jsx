import { useLayoutEffect } from "preact/hooks";
import { nextPuzzle, puzzles } from "../../device/puzzles.js";
import { parsePuzzlePath, puzzlePath } from "../../game/puzzleLink.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { navigate } from "../../ui/router.js";
import { NumberedPuzzle } from "./NumberedPuzzle.jsx";

/**
 * A puzzle at /puzzle/LEVEL/N. A level alone leads to its next one.
 * @param {{address: URL}} props
 */
export function PuzzleRoute({ address }) {
  const { level, number, flaw } = parsePuzzlePath(address.pathname);
  const next = puzzlePath(nextPuzzle(puzzles.get(), { level: level ?? "easy" }));
  useLayoutEffect(() => {
    if (!number && !flaw) navigate(next, { replace: true });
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
  return (
    level && number && <NumberedPuzzle key={`${level}/${number}`} level={level} number={number} />
  );
}
