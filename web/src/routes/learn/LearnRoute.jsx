import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { clashText } from "../../board/clash.js";
import { pegName } from "../../board/describe.js";
import { drafts, forgetDraft } from "../../device/drafts.js";
import { lessonStep } from "../../device/lesson.js";
import { prefer, preferences } from "../../device/preferences.js";
import { ExerciseTable } from "../../features/exercise/ExerciseTable.jsx";
import { useGame } from "../../features/table/index.js";
import { firstClash, scoreRow } from "../../game/scoring.js";
import { playPath } from "../../session/localAddress.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { CODE, guessesAt, ID, RULES, STEPS } from "./lesson.js";
import { Teacher } from "./Teacher.jsx";

/** @import { Peg } from "../../game/types.js" */
/** @import { Step } from "./lesson.js" */
/** @import { Mistake } from "./Teacher.jsx" */

const LAST = STEPS.length - 1;

export function LearnRoute() {
  const reached = Math.min(useStored(lessonStep), LAST);
  const [mistake, setMistake] = useState(/** @type {Mistake | null} */ (null));
  const step = STEPS[reached];
  const guesses = guessesAt(reached);

  useEffect(() => {
    prefer({ helpOffered: true });
    // Whoever comes back to a finished lesson wants it again.
    return () => lessonStep.get() >= LAST && startOver();
  }, []);

  // The step is this tab's, but notes are the device's: another tab's lesson may have left some.
  useLayoutEffect(() => {
    if (drafts.get().some(({ local, row }) => local === ID && row > guesses.length))
      forgetDraft(ID);
  }, []);

  function startOver() {
    forgetDraft(ID);
    lessonStep.set(0);
    setMistake(null);
  }

  /** @param {Mistake | null} found Null for a move that was right. */
  function judge(found) {
    setMistake(found && { ...found, turn: (mistake?.turn ?? 0) + 1 });
    if (!found) lessonStep.set(reached + 1);
    return !found;
  }

  /** @param {Peg[]} pegs */
  const onRow = (pegs) => judge(mistakeIn(step, guesses, pegs));
  const exercise = {
    id: ID,
    rules: RULES,
    code: CODE,
    guesses,
    marked: mistake?.marked ?? step.marked,
    onRow: "row" in step || step.name === "alone" ? onRow : undefined,
  };
  const status = {
    title: t(step.name === "done" ? "board-solved" : `learn-${step.name}-title`),
    detail: reached < LAST ? t("learn-step", { step: reached + 1, steps: LAST }) : t("learn-title"),
  };

  return (
    <ExerciseTable
      title={t("learn-title")}
      exercise={exercise}
      status={status}
      chip={<Button href={playPath("solo")}>{t("learn-skip")}</Button>}
      onward={
        <>
          <Button kind="primary" href="/ladder">
            {t("learn-ladder")}
          </Button>
          <Button href={playPath("solo")}>{t("learn-play")}</Button>
        </>
      }
      actions={<StartOver onClick={startOver} />}
    >
      <Teacher step={step} mistake={mistake} onJudge={judge} />
    </ExerciseTable>
  );
}

/** @param {{onClick: () => void}} props */
function StartOver({ onClick }) {
  const { closeSheet } = useGame();
  function startOver() {
    closeSheet();
    onClick();
  }
  return (
    <Button icon="again" onClick={startOver}>
      {t("trial-again")}
    </Button>
  );
}

/**
 * @param {Step} step
 * @param {Peg[][]} guesses
 * @param {Peg[]} pegs
 * @returns {Mistake | null}
 */
function mistakeIn(step, guesses, pegs) {
  if ("row" in step) {
    const hole = step.row.findIndex((peg, at) => peg !== pegs[at]);
    if (hole < 0) return null;
    const [wanted, got] = [step.row[hole], pegs[hole]].map((peg) => pegName(peg));
    const key = preferences.get().stickyColors ? "learn-wrongPeg-sticky" : "learn-wrongPeg";
    return { text: t(key, { hole: hole + 1, wanted, got }) };
  }
  const rows = guesses.map((guess) => scoreRow(RULES, CODE, guess));
  const clash = firstClash(RULES.scoring, rows, pegs);
  return (
    clash && {
      text: t("tip-ruledOut", { why: clashText(RULES, rows, clash) }),
      marked: [clash.row],
    }
  );
}
