import { tallyOf } from "../../device/puzzles.js";
import { PUZZLE_LEVELS } from "../../game/puzzleLink.js";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";

/** @param {{progress: import("../../device/puzzles.js").Progress}} props */
export function PuzzlesPanel({ progress }) {
  return (
    <Panel title={t("puzzle-name")}>
      <ul class="records">
        {PUZZLE_LEVELS.map((level) => {
          const tally = tallyOf(progress, level);
          return (
            <li key={level}>
              <span class="record-text">
                <a href={`/puzzle/${level}`}>{t(`puzzle-level-${level}`)}</a>
              </span>
              {
                /** @type {const} */ (["solved", "clean"]).map((mark) => (
                  <span key={mark} class="rivalry-score">
                    <b>{tally[mark]}</b> <small class="muted">{t(`puzzle-count-${mark}`)}</small>
                  </span>
                ))
              }
            </li>
          );
        })}
      </ul>
      <p class="field-hint">{t("puzzle-cleanIs")}</p>
    </Panel>
  );
}
