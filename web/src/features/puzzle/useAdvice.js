import { useMemo, useState } from "preact/hooks";
import { keepHints, puzzleHints } from "../../device/puzzleHints.js";
import { locale } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { hintFor } from "./hint.js";

/** @import { Notes } from "../../board/input/notes.js" */

/** @typedef {{text: string, rows: number[], pegs: number[]}} Mistake A wrong answer, and why. */

/**
 * What a puzzle's coach is talking about: a wrong answer, or one of its hints, at first the latest.
 * @param {import("../../game/puzzles.js").Puzzle} puzzle
 * @param {string} id
 */
export function useAdvice(puzzle, id) {
  const asked = useStored(puzzleHints)[id] ?? [];
  const [{ turn, mistake, chosen }, setTopic] = useState(
    /** @type {{turn: number, mistake?: Mistake, chosen?: number}} */ ({ turn: 0 }),
  );
  // A wrong answer stands after the last hint.
  const number = mistake ? asked.length + 1 : Math.min(chosen ?? Infinity, asked.length);
  const from = asked[number - 1];
  const hint = useMemo(() => from && hintFor(puzzle, from), [from, locale()]);

  /** @param {number} chosen From 1. */
  const showHint = (chosen) => setTopic({ turn: turn + 1, chosen });

  return {
    said: mistake ?? hint,
    mistake,
    turn,
    number,
    count: asked.length,
    showHint,
    /** @param {Mistake} mistake */
    showMistake: (mistake) => setTopic({ turn: turn + 1, mistake }),
    /** @param {Notes} notes The same notes as before get the same hint. */
    addHint(notes) {
      const again = asked.findIndex((other) => JSON.stringify(other) === JSON.stringify(notes));
      if (again < 0) keepHints(id, [...asked, notes]);
      showHint((again < 0 ? asked.length : again) + 1);
    },
  };
}
