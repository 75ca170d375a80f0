/** What a stage adds to the table, whether it is a game or a puzzle. */

import { ladder, nextStage } from "../../device/ladder.js";
import { useGame } from "../../features/table/index.js";
import { STAGES, starsFor } from "../../game/ladder.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Star } from "./Stars.jsx";

/** @typedef {{stage: import("../../game/ladder.js").Stage}} OfStage */
/** @typedef {{goals: import("../../game/ladder.js").Goals}} WithGoals */

/** @param {OfStage & WithGoals & {over: boolean}} props */
export function Goals({ stage: { par }, goals, over }) {
  const names = par
    ? [t("ladder-goal-solve"), t("ladder-goal-fit"), t("ladder-goal-par", { par })]
    : [t("ladder-goal-solve"), t("ladder-goal-right"), t("ladder-goal-unaided")];
  return (
    <ul class="goals" aria-label={t("ladder-goals")} data-over={over}>
      {goals.map((met, index) => {
        const state = met ? (over ? "earned" : "open") : "lost";
        return (
          <li key={index} data-state={state} style={{ "--turn": index }}>
            <Star lit={state === "earned"} />
            <span aria-hidden="true">{names[index]}</span>
            <span class="visually-hidden">{t("ladder-star", { goal: names[index], state })}</span>
          </li>
        );
      })}
    </ul>
  );
}

/**
 * The ways on from a try that has ended.
 * @param {OfStage & WithGoals & {onAgain: () => void}} props
 */
export function Onward({ stage, goals, onAgain }) {
  const { stars } = useStored(ladder);
  const next = nextStage(stars, stage.number);
  // A new chapter, or the top, is worth seeing on the ladder.
  const goesOn = next === stage.number + 1 && STAGES[stage.number].chapter === stage.chapter;
  const solved = goals[0];
  return (
    <>
      {solved && (
        <Button kind="primary" href={goesOn ? `/ladder/${next}` : "/ladder"}>
          {t(goesOn ? "ladder-next" : "ladder-climb")}
        </Button>
      )}
      {starsFor(goals) < 3 && (
        <Button kind={solved ? "plain" : "primary"} icon="again" onClick={onAgain}>
          {t("ladder-again")}
        </Button>
      )}
    </>
  );
}

/** @param {{onAgain: () => void}} props */
export function Actions({ onAgain }) {
  const { closeSheet } = useGame();
  function startOver() {
    closeSheet();
    onAgain();
  }
  return (
    <>
      <Button icon="ladder" href="/ladder">
        {t("home-ladder")}
      </Button>
      <Button icon="again" onClick={startOver}>
        {t("ladder-fresh")}
      </Button>
    </>
  );
}
