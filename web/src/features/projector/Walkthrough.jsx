import "../replay/replay.css";
import { useMemo, useState } from "preact/hooks";
import { clashText } from "../../board/clash.js";
import { describeRow } from "../../board/describe.js";
import { emptyHoles, RowClues, SmallRow } from "../../board/Row.jsx";
import { codesLeft } from "../../game/deduction.js";
import { firstClash } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { Steps } from "../replay/Steps.jsx";
import { Revealed } from "../review/BoardSheet.jsx";
import { Takeaway } from "../review/Takeaway.jsx";
import { useSolver } from "../solver/useSolver.js";

/** @import { ScoredRow } from "../../game/scoring.js" */

/** So few codes are shown, for the room to say which. */
const FEW_CODES = 6;
/** The pegs of a longer board shrink only as its later rows are reached. */
const LARGE_ROWS = 5;

/**
 * One board in large pegs, a row at a time. Only the verdicts and the last few codes need the solver.
 * @param {object} props
 * @param {import("../../game/types.js").Rules} props.rules
 * @param {ScoredRow[]} props.rows
 * @param {number[]} props.code
 * @param {{row: number, text: string}} [props.note] Goes with that row, counted from 0.
 */
export function Walkthrough({ rules, rows, code, note }) {
  const [shown, show] = useState(1);
  const left = useMemo(() => codesLeft(rules, rows), []);
  const index = shown - 1;
  const row = rows[index];
  const finding = useSolver("review", { rules, rows }).answer?.rows[index];
  const clash = row && firstClash(rules.scoring, rows.slice(0, index), row.pegs);
  const solved = row?.exact === rules.pegs;
  const last = shown === rows.length;
  const drawn = rows.slice(0, Math.max(LARGE_ROWS, shown));
  const few = !solved && !last && !clash && left[shown] <= FEW_CODES && finding?.codes;
  return (
    <>
      <ol class="card talk-board" style={{ "--rows": drawn.length, "--pegs": rules.pegs }}>
        {drawn.map((played, at) => (
          <li
            key={at}
            aria-hidden={at > index}
            aria-current={at === index && "step"}
            data-clash={Boolean(clash) && (at === index || at === clash?.row)}
          >
            <span class="ranking-place">{at + 1}</span>
            <SmallRow rules={rules} pegs={at > index ? emptyHoles(rules) : played.pegs}>
              <RowClues rules={rules} row={at > index ? undefined : played} />
            </SmallRow>
            {at <= index && played.exact < rules.pegs && (
              <b role="img" aria-label={t("review-left", { count: left[at + 1] })}>
                {t("review-average", { count: left[at + 1] })}
              </b>
            )}
          </li>
        ))}
      </ol>
      <div class="talk-words">
        <div role="status">
          {row && <span class="visually-hidden">{describeRow(rules, row, index)}</span>}
          <p class="talk-left">
            {solved ? (
              <strong>{t("code-solved")}</strong>
            ) : (
              <>
                <strong key={shown}>{t("review-average", { count: left[shown] })}</strong>{" "}
                {t("talk-left", { count: left[shown] })}
              </>
            )}
          </p>
          {row && (
            <p class="muted">
              {t(solved ? "review-hit" : "review-narrowed", {
                count: left[index],
                remaining: left[shown],
              })}
              {finding &&
                !solved &&
                ` · ${t("talk-verdict", { verdict: t(`review-verdict-${finding.verdict}`) })}`}
            </p>
          )}
          {clash && (
            <p class="talk-clash">
              <b>{t("review-impossible")}</b> {clashText(rules, rows, clash)}
            </p>
          )}
          {note?.row === index && <p>{note.text}</p>}
          {few && (
            <p class="talk-codes">
              {few.map((one) => (
                <SmallRow key={one.join()} rules={rules} pegs={one} />
              ))}
            </p>
          )}
          {last && !clash && <Takeaway rules={rules} rows={rows} />}
          {last && !solved && <Revealed rules={rules} code={code} />}
        </div>
        <Steps shown={shown} count={rows.length} onShow={show} />
      </div>
    </>
  );
}
