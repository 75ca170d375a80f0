import "./Clues.css";

/** @import { ClueKind } from "../game/scoring.js" */
/** @import { Scoring } from "../game/types.js" */

/**
 * A dish of clues, each as wide as the CSS variable --clue. It has no holes, and three or more lie in
 * a heap, so that they can only be counted and never paired with pegs. Whatever holds it names it.
 * @param {{ kinds: ClueKind[], scoring: Scoring, room?: number }} props It has `room` for so many.
 */
export function Clues({ kinds, scoring, room = kinds.length }) {
  return (
    <span
      class="clues"
      data-scoring={scoring}
      data-heaped={kinds.length > 2}
      data-deep={room > 2}
      style={{ "--room": room }}
      aria-hidden="true"
    >
      {kinds.map((kind, index) => (
        <span key={`${index}/${kind}`} class="clue" data-kind={kind} style={{ "--turn": index }} />
      ))}
    </span>
  );
}
