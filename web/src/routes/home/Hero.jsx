import "./hero.css";
import { Peg } from "../../board/Peg.jsx";
import { RowClues } from "../../board/Row.jsx";
import { DEFAULT_RULES } from "../../game/rules.js";
import { scoreRow } from "../../game/scoring.js";
import { DrawnShield } from "../../ui/DrawnShield.jsx";

const CODE = [2, 4, 1, 3];
const GUESSES = [
  [2, 4, 3, 1],
  [2, 1, 6, 3],
  [1, 5, 5, 4],
];

/** A few rows of a game, as decoration. */
export function Hero() {
  return (
    <div class="hero" aria-hidden="true">
      <DrawnShield />
      {GUESSES.map((guess) => (
        <div class="hero-row" key={guess.join()}>
          <RowClues rules={DEFAULT_RULES} row={scoreRow(DEFAULT_RULES, CODE, guess)} />
          {guess.map((peg, hole) => (
            <Peg key={hole} peg={peg} label={false} />
          ))}
        </div>
      ))}
    </div>
  );
}
