import { clashText } from "../../board/clash.js";
import { emptyHoles } from "../../board/Row.jsx";
import { forgetDraft } from "../../device/drafts.js";
import { keepHints } from "../../device/puzzleHints.js";
import { firstClash } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Coach } from "../exercise/Coach.jsx";
import { ExerciseTable } from "../exercise/ExerciseTable.jsx";
import { useTable } from "../table/index.js";
import { useDrafts } from "../table/useDrafts.js";
import { HintPager } from "./HintPager.jsx";
import { clearOfNotes, hintFor } from "./hint.js";
import { useAdvice } from "./useAdvice.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Notes } from "../../board/input/notes.js" */
/** @import { Mark } from "../../device/puzzles.js" */
/** @import { Puzzle } from "../../game/puzzles.js" */

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {string} props.id Its work is kept under this until it is solved.
 * @param {string} props.title
 * @param {string} [props.intro] What the coach says first.
 * @param {Mark[]} props.marks
 * @param {(marks: Mark[]) => void} props.onMark The host keeps them, and hands them back.
 * @param {ComponentChildren} props.onward
 * @param {ComponentChildren} props.actions
 * @param {ComponentChildren} [props.children] They stand above the coach.
 */
export function PuzzleTable(props) {
  const { puzzle, id, title, intro = t("puzzle-intro"), marks, onMark, onward, actions } = props;
  const { rules, rows, code } = puzzle;
  const advice = useAdvice(puzzle, id);
  const { said, mistake, turn, number, count } = advice;
  const solved = marks.includes("solved");

  /** @param {Notes} notes */
  function onHint(notes) {
    onMark(["hinted"]);
    advice.addHint(notes);
  }

  /** @param {number[]} pegs */
  function onRow(pegs) {
    if (`${pegs}` === `${code}`) {
      onMark(marks.length === 0 ? ["solved", "clean"] : ["solved"]);
      forgetDraft(id);
      keepHints(id);
      return true;
    }
    const clash = firstClash(rules.scoring, rows, pegs);
    const text = t("tip-ruledOut", { why: clashText(rules, rows, clash) });
    onMark(["missed"]);
    advice.showMistake({ text, rows: clash ? [clash.row] : [], pegs });
    return false;
  }

  const given = rows.map(({ pegs }) => pegs);
  const exercise = {
    id,
    // A wrong answer has to count, so the strict rule must not catch it first.
    rules: { ...rules, rows: rows.length + 1, strict: false },
    code,
    guesses: solved ? [...given, code] : given,
    marked: solved ? [] : said?.rows,
    onRow,
  };
  const hinted = marks.includes("hinted");
  const how = marks.includes("clean") ? "clean" : hinted ? "hinted" : "missed";
  const status = solved
    ? { title: t("board-solved"), detail: title }
    : { title, detail: t(hinted ? "puzzle-hinted" : "puzzle-task") };

  return (
    <ExerciseTable
      title={title}
      exercise={exercise}
      status={status}
      chip={<HintButton puzzle={puzzle} refused={mistake?.pegs} onHint={onHint} />}
      onward={onward}
      actions={actions}
    >
      {props.children}
      {solved ? (
        <Coach text={t(`puzzle-solved-${how}`)} tone="good" />
      ) : (
        <Coach text={said?.text ?? intro} tone={mistake && "bad"} turn={turn}>
          <HintPager number={number} count={count} onShow={advice.showHint} />
        </Coach>
      )}
    </ExerciseTable>
  );
}

/** @param {{puzzle: Puzzle, refused?: number[], onHint: (notes: Notes) => void}} props */
function HintButton({ puzzle, refused, onHint }) {
  const { view, board } = useTable();
  const { placed, onPlace } = useDrafts(view, board);
  function giveHint() {
    const { notes } = hintFor(puzzle, placed.notes);
    const row = `${placed.pegs}` === `${refused}` ? emptyHoles(puzzle.rules) : placed.pegs;
    onPlace({ ...placed, notes, pegs: clearOfNotes(row, placed.notes, notes) });
    onHint(placed.notes);
  }
  return (
    <Button icon="hint" onClick={giveHint}>
      {t("puzzle-hint")}
    </Button>
  );
}
