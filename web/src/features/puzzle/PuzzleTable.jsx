import { useState } from "preact/hooks";
import { firstClash } from "../../game/deduction.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Coach } from "../exercise/Coach.jsx";
import { ExerciseTable } from "../exercise/ExerciseTable.jsx";
import { clashText } from "../solver/clash.js";
import { useTable } from "../table/index.js";
import { useDrafts } from "../table/useDrafts.js";
import { hintFor } from "./hint.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Mark } from "../../device/puzzles.js" */
/** @import { Puzzle } from "../../game/puzzles.js" */

/** @typedef {{text: string, rows?: number[], tone?: "bad"}} Advice */

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {string} props.id
 * @param {string} props.slot
 * @param {string} props.title
 * @param {Mark[]} props.marks
 * @param {(marks: Mark[]) => void} props.onMark The host keeps them, and hands them back.
 * @param {ComponentChildren} props.onward
 * @param {ComponentChildren} props.actions
 */
export function PuzzleTable({ puzzle, id, slot, title, marks, onMark, onward, actions }) {
  const { rules, rows, code } = puzzle;
  const [advice, setAdvice] = useState(/** @type {Advice & {turn: number} | null} */ (null));
  const solved = marks.includes("solved");

  /**
   * @param {Mark} mark
   * @param {Advice} said
   */
  function advise(mark, said) {
    onMark([mark]);
    setAdvice({ ...said, turn: (advice?.turn ?? 0) + 1 });
  }

  /** @param {number[]} pegs */
  function onRow(pegs) {
    if (`${pegs}` === `${code}`) {
      onMark(marks.length === 0 ? ["solved", "clean"] : ["solved"]);
      return true;
    }
    const clash = firstClash(rules.scoring, rows, pegs);
    const text = t("puzzle.wrong", { why: clashText(rows, clash) });
    advise("missed", { text, rows: clash ? [clash.row] : [], tone: "bad" });
    return false;
  }

  const given = rows.map(({ pegs }) => pegs);
  const exercise = {
    id,
    slot,
    rules: { ...rules, rows: rows.length + 1 },
    code,
    guesses: solved ? [...given, code] : given,
    marked: solved ? [] : advice?.rows,
    onRow,
  };
  const hinted = marks.includes("hinted");
  const how = marks.includes("clean") ? "clean" : hinted ? "hinted" : "missed";
  const status = solved
    ? { title: t("board.solved"), detail: title }
    : { title, detail: t(hinted ? "puzzle.hinted" : "puzzle.task") };

  return (
    <ExerciseTable
      title={title}
      exercise={exercise}
      status={status}
      chip={<HintButton puzzle={puzzle} onHint={(hint) => advise("hinted", hint)} />}
      onward={onward}
      actions={actions}
    >
      {solved ? (
        <Coach text={t(`puzzle.solved.${how}`)} tone="good" />
      ) : (
        <Coach {...(advice ?? { text: t("puzzle.intro") })} />
      )}
    </ExerciseTable>
  );
}

/** @param {{puzzle: Puzzle, onHint: (hint: Advice) => void}} props */
function HintButton({ puzzle, onHint }) {
  const { view, board } = useTable();
  const { placed, onPlace } = useDrafts(view, board);
  function giveHint() {
    const { notes, ...hint } = hintFor(puzzle, placed.notes);
    onPlace({ ...placed, notes });
    onHint(hint);
  }
  return (
    <Button icon="hint" onClick={giveHint}>
      {t("puzzle.hint")}
    </Button>
  );
}
