import "./review.css";
import { useState } from "preact/hooks";
import { RowClues, SmallRow } from "../../board/Row.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { useSolver } from "../solver/useSolver.js";
import { luckText, percentText, RowDetail } from "./RowDetail.jsx";
import { Takeaway } from "./Takeaway.jsx";

/** @import { ScoredRow } from "../../game/scoring.js" */
/** @import { Rules } from "../../game/types.js" */
/** @import { Finding } from "../solver/useSolver.js" */

/** @typedef {{rules: Rules, rows: ScoredRow[]}} Played */

/**
 * What the solver makes of each row. Without the solver, the rows stand alone.
 * @param {Parameters<typeof Takeaway>[0] & {shown?: number}} props `shown` keeps back the rows
 *   after that many.
 */
export function Grades({ rules, rows, code, shown = rows.length }) {
  const { answer, problem, retry } = useSolver("review", rows.length > 0 ? { rules, rows } : null);
  const waiting = shown > 0 ? !answer && (problem ?? t("solver-working")) : t("review-ahead");
  return (
    <div class="review" style={{ "--pegs": rules.pegs }}>
      {shown > 0 && shown === rows.length && <Takeaway rules={rules} rows={rows} code={code} />}
      <p class="muted review-state" aria-live="polite">
        {rows.length > 0 ? waiting : t("review-empty")}
      </p>
      {shown > 0 && problem && (
        <>
          <Button icon="again" onClick={retry}>
            {t("page-retry")}
          </Button>
          <ol class="review-rows">
            {rows.slice(0, shown).map((_, index) => (
              <li key={index} class="review-row">
                <NumberedRow rules={rules} rows={rows} index={index} />
              </li>
            ))}
          </ol>
        </>
      )}
      {shown > 0 && answer && (
        <Findings rules={rules} rows={rows} findings={answer.rows.slice(0, shown)} />
      )}
    </div>
  );
}

/** @param {Played & {index: number}} props */
function NumberedRow({ rules, rows, index }) {
  return (
    <>
      <span class="review-number">{index + 1}</span>{" "}
      <SmallRow pegs={rows[index].pegs} rules={rules}>
        <RowClues rules={rules} row={rows[index]} />
      </SmallRow>
    </>
  );
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @param {Played & {findings: Finding[]}} props */
function Findings({ rules, rows, findings }) {
  const [opened, open] = useState(-1);
  const total = findings[0].before;
  // With one code left, chance has no part.
  const gambles = findings.filter(({ before }) => before > 1);
  /** @param {number} codes On a log scale, where equal steps mean equal information. */
  const length = (codes) => `${(100 * Math.log1p(codes)) / Math.log1p(total)}%`;

  return (
    <>
      <dl class="review-totals">
        <div>
          <dt>{t("review-accuracy")}</dt>
          <dd>{percentText(mean(findings.map(({ quality }) => quality)))}</dd>
        </div>
        <div>
          <dt>{t("review-luck")}</dt>
          <dd>{luckText(mean(gambles.map(({ luck }) => luck)))}</dd>
        </div>
      </dl>
      <p class="field-hint">{t("review-caption", { count: total })}</p>
      <ol class="review-rows">
        {findings.map((finding, index) => {
          const { before, remaining, verdict, possible } = finding;
          const solved = rows[index].exact === rules.pegs;
          return (
            <li key={index} data-verdict={verdict}>
              <button
                type="button"
                class="review-row"
                aria-expanded={index === opened}
                onClick={() => open(index === opened ? -1 : index)}
              >
                <NumberedRow rules={rules} rows={rows} index={index} />{" "}
                <span class="review-figures">
                  <b>{t(`review-verdict-${verdict}`)}</b>{" "}
                  {!possible && (
                    <span role="img" aria-label={t("review-impossible")}>
                      <Icon name="barred" />
                    </span>
                  )}{" "}
                  <span class="review-left">
                    {solved ? t("review-solved") : t("review-left", { count: remaining })}
                  </span>
                  <span class="review-bar">
                    <i style={{ width: length(before) }} />
                    <i style={{ width: length(solved ? 0 : remaining) }} />
                  </span>
                </span>
              </button>
              {index === opened && (
                <RowDetail rules={rules} rows={rows} index={index} finding={finding} />
              )}
            </li>
          );
        })}
      </ol>
      {findings.some(({ possible }) => !possible) && (
        <p class="field-hint review-key" aria-hidden="true">
          <Icon name="barred" /> {t("review-impossible")}
        </p>
      )}
    </>
  );
}
