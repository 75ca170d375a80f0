/** The picture of one row. A board stacks them, and a review or a strip shows them small. */

import { shuffledClues, sortedClues } from "../game/scoring.js";
import { Clues } from "./Clues.jsx";
import { pegNames } from "./describe.js";
import { pegLook } from "./look.js";
import { PegHole } from "./Peg.jsx";
import "./Row.css";

/** @import { Peg, Row as Played, Rules } from "../game/types.js" */

/**
 * @param {Rules} rules
 * @returns {(Peg | null)[]}
 */
export const emptyHoles = (rules) => Array(rules.pegs).fill(null);

/** @param {{ rules: Pick<Rules, "pegs" | "scoring">, row?: Partial<Played> }} props */
export function RowClues({ rules, row: { pegs, exact, misplaced } = {} }) {
  const row = typeof exact === "number" && { pegs, exact, misplaced: misplaced ?? 0 };
  const inOrder = pegLook().sortedClues ? sortedClues : shuffledClues;
  return (
    <span class="row-clues" data-scored={Boolean(row)}>
      <Clues kinds={row ? inOrder(rules, row) : []} scoring={rules.scoring} room={rules.pegs} />
    </span>
  );
}

/** @param {{ pegs: (Peg | null)[], rules?: Rules } & import("preact").HTMLAttributes<HTMLSpanElement>} props */
export function Holes({ pegs, rules, ...attributes }) {
  return (
    <span class="holes" {...attributes}>
      {pegs.map((peg, hole) => (
        <span
          key={hole}
          class="hole"
          style={{ "--turn": hole }}
          data-hole={peg === null ? undefined : hole}
        >
          <PegHole peg={peg} rules={rules} />
        </span>
      ))}
    </span>
  );
}

/**
 * A row away from its board, with pegs as wide as the CSS variable --peg.
 * @param {{ pegs: (Peg | null)[], rules?: Rules, children?: import("preact").ComponentChildren }} props
 */
export function SmallRow({ pegs, rules, children }) {
  return (
    <span class="small-row">
      {children}
      <Holes pegs={pegs} rules={rules} role="img" aria-label={pegNames(pegs, rules)} />
    </span>
  );
}
