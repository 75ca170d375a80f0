import { useEffect } from "preact/hooks";
import { pegName } from "../../board/describe.js";
import { noteOn } from "../../board/input/notes.js";
import { Peg } from "../../board/Peg.jsx";
import { SmallRow } from "../../board/Row.jsx";
import { preferences } from "../../device/preferences.js";
import { Coach } from "../../features/exercise/Coach.jsx";
import { useTable } from "../../features/table/index.js";
import { useDrafts } from "../../features/table/useDrafts.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { ABSENT, CODE } from "./lesson.js";

/** @import { Notes } from "../../board/input/notes.js" */
/** @import { Question, Step } from "./lesson.js" */

/** @typedef {{text: string, marked?: number[], turn?: number}} Mistake */
/** @typedef {(mistake: Mistake | null) => void} Judge */

/**
 * Says what to do at this step, and hears the moves that are not rows.
 * @param {{step: Step, mistake: Mistake | null, onJudge: Judge}} props
 */
export function Teacher({ step, mistake, onJudge }) {
  const { view, board } = useTable();
  const { notes } = useDrafts(view, board).placed;
  const noting = step.name === "notes";
  const slip = noting ? slipIn(notes) : null;
  const noted = noting && !slip && ABSENT.every((peg) => noteOn(notes, null, peg));
  useEffect(() => void (noted && onJudge(null)), [noted]);

  const wrong = slip ?? mistake;
  const { stickyColors } = useStored(preferences);
  const name = stickyColors && step.name === "place" ? "place-sticky" : step.name;
  const words = { text: t(`learn-${name}`, { red: pegName(CODE[0]) }) };
  return (
    <Coach {...(wrong ?? words)} tone={wrong ? "bad" : step.name === "done" ? "good" : undefined}>
      {"row" in step && (
        <span aria-live="polite">
          <SmallRow pegs={step.row} />
        </span>
      )}
      {"choices" in step && <Choices question={step} onJudge={onJudge} />}
    </Coach>
  );
}

/**
 * @param {Notes} notes
 * @returns {Mistake | null}
 */
function slipIn(notes) {
  const crossed = CODE.find((peg) => noteOn(notes, null, peg) === "out");
  if (crossed) return { text: t("learn-notes-crossed", { peg: pegName(crossed) }) };
  const sure = ABSENT.find((peg) => noteOn(notes, null, peg) === "sure");
  return sure ? { text: t("learn-notes-sure", { peg: pegName(sure) }) } : null;
}

/** @param {{question: Question, onJudge: Judge}} props */
function Choices({ question: { name, choices, right }, onJudge }) {
  /** @param {number} choice */
  function answer(choice) {
    if (choice === right) return onJudge(null);
    const params = { peg: pegName(choice), red: pegName(CODE[0]) };
    const which = name === "black" ? "wrong" : choice < right ? "fewer" : "more";
    onJudge({
      text: t(`learn-answer-${which}`, params),
      marked: name === "black" ? [0] : undefined,
    });
  }
  return (
    // The pegs stand in the order of the row that they come from.
    <fieldset class="button-row" dir="ltr" aria-label={t("learn-answers")}>
      {choices.map((choice) => (
        <Button
          key={choice}
          label={name === "black" ? pegName(choice) : undefined}
          onClick={() => answer(choice)}
        >
          {name === "black" ? <Peg peg={choice} /> : choice}
        </Button>
      ))}
    </fieldset>
  );
}
