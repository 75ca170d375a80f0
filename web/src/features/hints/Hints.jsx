import "./hints.css";
import { useMemo, useState } from "preact/hooks";
import { clashText } from "../../board/clash.js";
import { completed } from "../../board/input/editor.js";
import { SmallRow } from "../../board/Row.jsx";
import { codesLeft } from "../../game/deduction.js";
import { checkCode } from "../../game/rules.js";
import { firstClash, scoredRows } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { useSolver } from "../solver/useSolver.js";

/** @import { Holes } from "../../board/input/editor.js" */
/** @import { ScoredRow } from "../../game/scoring.js" */
/** @import { Board, Peg, Rules } from "../../game/types.js" */

/**
 * Help with the row in play. Give it a new key for each row.
 * @param {{rules: Rules, board: Board, unconfirmed: Holes, onPlace: (pegs: Peg[]) => void}} props
 */
export function Hints({ rules, board, unconfirmed, onPlace }) {
  const rows = scoredRows(board.rows);
  const count = useMemo(() => codesLeft(rules, rows)[rows.length], []);
  const [askedAt, setAskedAt] = useState("");
  const asked = askedAt !== "";
  const { answer, problem, retry } = useSolver("hint", asked ? { rules, rows } : null);
  const working = asked && !answer && !problem;
  const guess = unconfirmed.some((peg) => peg !== null) ? completed(rules, unconfirmed) : null;
  const { tone, text } = assess(rules, rows, guess, answer?.guess);
  // Why a suggestion failed shows until the player goes back to their row.
  const trouble = askedAt === unconfirmed.join() ? problem : undefined;
  const action = problem ? "page-retry" : working ? "solver-working" : "hints-suggest";

  function onSuggestion() {
    if (answer) return onPlace(answer.guess);
    setAskedAt(unconfirmed.join());
    if (problem) retry();
  }

  return (
    <section class="hints" aria-label={t("hints-title")}>
      <strong aria-live="polite">{t("hints-left", { count })}</strong>
      <button type="button" aria-disabled={working} aria-live="polite" onClick={onSuggestion}>
        {answer && <SmallRow pegs={answer.guess} rules={rules} />}{" "}
        {t(answer ? "hints-place" : action)}
      </button>
      <p aria-live="polite" data-tone={trouble ? "bad" : tone}>
        {trouble ?? text}
      </p>
    </section>
  );
}

/**
 * Whether the unconfirmed row could be the code.
 * @param {Rules} rules
 * @param {ScoredRow[]} rows
 * @param {Peg[] | null} guess
 * @param {Peg[]} [suggestion]
 * @returns {{tone?: "good" | "bad", text: string}}
 */
function assess(rules, rows, guess, suggestion) {
  if (!guess) return { text: t("hints-fill") };
  const clash = firstClash(rules.scoring, rows, guess);
  if (!clash && !checkCode(rules, guess)) return { tone: "good", text: t("hints-fits") };
  if (guess.join() === suggestion?.join()) return { text: t("hints-probe") };
  return { tone: "bad", text: t("tip-ruledOut", { why: clashText(rules, rows, clash) }) };
}
