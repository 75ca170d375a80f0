import { clueKinds } from "../game/scoring.js";
import { t } from "../text/index.js";
import { Clues } from "./Clues.jsx";
import "./Legend.css";

/** @import { Rules } from "../game/types.js" */

/**
 * What each clue means under these rules, and whether the code may repeat a colour.
 * @param {{ rules: Rules }} props
 */
export function Legend({ rules }) {
  return (
    <ul class="legend" data-scoring={rules.scoring} aria-label={t("legend-name")}>
      {clueKinds(rules.scoring).map((kind) => (
        <li key={kind}>
          <Clues kinds={[kind]} scoring={rules.scoring} />
          {t(`legend-${kind}`)}
        </li>
      ))}
      <li class="legend-repeats">{t(rules.repeats ? "legend-repeats" : "legend-noRepeats")}</li>
    </ul>
  );
}
