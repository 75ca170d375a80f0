import { isDigits } from "../game/rules.js";
import { clueKinds } from "../game/scoring.js";
import { t } from "../text/index.js";
import { Clues } from "./Clues.jsx";
import { gameText } from "./describe.js";
import "./Legend.css";

/** @import { Rules } from "../game/types.js" */

/**
 * What each clue means under these rules, whether the code may repeat a colour, and if it is strict.
 * @param {{ rules: Rules }} props
 */
export function Legend({ rules }) {
  const options = [
    !isDigits(rules) && t(rules.repeats ? "legend-repeats" : "legend-noRepeats"),
    rules.strict && t("legend-strict"),
  ];
  return (
    <ul class="legend" data-scoring={rules.scoring} aria-label={t("legend-name")}>
      {clueKinds(rules.scoring).map((kind) => (
        <li key={kind}>
          <span class="legend-clue" role="img" aria-label={t("legend-clue", { kind })}>
            <Clues kinds={[kind]} scoring={rules.scoring} />
          </span>
          {gameText(rules, `legend-${kind}`)}
        </li>
      ))}
      <li class="legend-repeats">{options.filter(Boolean).join(" · ")}</li>
    </ul>
  );
}
