import { pegNames } from "../../board/describe.js";
import { Peg } from "../../board/Peg.jsx";

/**
 * A small row of pegs, to be read rather than played.
 * @param {{pegs: number[]}} props
 */
export function PegRow({ pegs }) {
  return (
    <span class="peg-row" role="img" aria-label={pegNames(pegs)}>
      {pegs.map((peg, hole) => (
        <Peg key={hole} peg={peg} />
      ))}
    </span>
  );
}
