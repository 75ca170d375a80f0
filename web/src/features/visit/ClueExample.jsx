import "./clueExample.css";
import { Clues } from "../../board/Clues.jsx";
import { Peg } from "../../board/Peg.jsx";
import { DEFAULT_RULES } from "../../game/rules.js";
import { score, sortedClues } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";

/** @import { Rules } from "../../game/types.js" */

const CODE = [1, 2, 3];
/** Two in place, then two misplaced. The first peg earns neither, so no clue lines up with its peg. */
const GUESSES = [
  [4, 2, 3],
  [4, 1, 2],
];

/**
 * Teaches the clues with no word: a line joins each peg of a guess to its twin in the code.
 * @param {{rules?: Rules}} props
 */
export function ClueExample({ rules = DEFAULT_RULES }) {
  const { scoring } = rules;
  return (
    <div class="clue-example" role="img" aria-label={t("welcome-example")}>
      {GUESSES.map((guess) => (
        <div key={guess.join()}>
          <Pegs part="code" pegs={CODE} rules={rules} />
          <svg class="example-lines" viewBox="0 0 6 1" aria-hidden="true">
            <path d={guess.map(lineToTwin).join("")} />
          </svg>
          <Pegs part="guess" pegs={guess} rules={rules} />
          <span class="example-clues">
            <Icon name="forward" />
            <Clues
              scoring={scoring}
              kinds={sortedClues({ pegs: CODE.length, scoring }, score(scoring, CODE, guess))}
            />
          </span>
        </div>
      ))}
    </div>
  );
}

/**
 * @param {number} peg
 * @param {number} hole
 */
const lineToTwin = (peg, hole) =>
  CODE.includes(peg) ? `M${2 * hole + 1} 1L${2 * CODE.indexOf(peg) + 1} 0` : "";

/** @param {{part: "code" | "guess", pegs: number[], rules: Rules}} props */
const Pegs = ({ part, pegs, rules }) => (
  <span class={`example-${part}`}>
    {pegs.map((peg) => (
      <Peg key={peg} peg={peg} rules={rules} />
    ))}
  </span>
);
