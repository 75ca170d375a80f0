import { nextPuzzle, puzzles, tallyOf } from "../../device/puzzles.js";
import { PUZZLE_LEVELS, puzzlePath } from "../../game/puzzleLink.js";
import { makePuzzle, RECIPES } from "../../game/puzzles.js";
import { t } from "../../text/index.js";
import { useMedia, useStored, useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";
import "./levels.css";
import { Board } from "../../board/Board.jsx";
import { SmallRow } from "../../board/Row.jsx";
import { usePuzzle } from "../../features/puzzle/usePuzzle.js";
import { Icon } from "../../ui/Icon.jsx";

const ROOMY = "(min-width: 54rem) and (min-height: 40rem)";

export function Levels() {
  const progress = useStored(puzzles);
  const roomy = useMedia(ROOMY);
  useTitle(t("puzzle-name"));
  return (
    <Page title={t("puzzle-name")}>
      <p class="muted levels-about">{t("puzzle-about")}</p>
      <div class="levels">
        {PUZZLE_LEVELS.map((level) => {
          const { pegs, colors } = RECIPES[level];
          const next = nextPuzzle(progress, { level });
          const tally = tallyOf(progress, level);
          return (
            <a key={level} class="card" href={puzzlePath(next)}>
              <h2>{t(`puzzle-level-${level}`)}</h2>
              <span aria-hidden="true">
                <SmallRow pegs={Array.from({ length: pegs }, (_, hole) => hole + 1)} />
              </span>
              <p class="muted">{t(`puzzle-about-${level}`, { pegs, colors })}</p>
              {roomy && <Preview key={next.number} {...next} />}
              <small class="muted">{tally.solved > 0 && t("puzzle-tally", tally)}</small>
              <strong>
                {t("puzzle-number", next)} <Icon name="forward" />
              </strong>
            </a>
          );
        })}
      </div>
    </Page>
  );
}

/** @param {import("../../game/puzzleLink.js").PuzzleName} name */
function Preview(name) {
  const puzzle = usePuzzle((pause) => makePuzzle(name, pause));
  return (
    <div class="levels-preview" inert>
      {puzzle && <Board rules={{ ...puzzle.rules, rows: puzzle.rows.length }} rows={puzzle.rows} />}
    </div>
  );
}
