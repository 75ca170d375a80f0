import { useLayoutEffect, useRef } from "preact/hooks";
import { clashText } from "../../board/clash.js";
import { RowClues, SmallRow } from "../../board/Row.jsx";
import { t } from "../../text/index.js";

/** @import { ScoredRow } from "../../game/scoring.js" */
/** @import { Rules } from "../../game/types.js" */
/** @import { Finding } from "../solver/useSolver.js" */

/** @typedef {{rules: Rules, rows: ScoredRow[], index: number, finding: Finding}} DetailProps */

/** How far from one half luck must be to deserve the name. */
const LUCK_MARGIN = 0.15;

/** @param {number} share */
export const percentText = (share) => t("review-percent", { percent: Math.round(share * 100) });

/** @param {number} luck */
export function luckText(luck) {
  if (Math.abs(luck - 0.5) <= LUCK_MARGIN) return t("review-luck-even");
  return t(luck > 0.5 ? "review-luck-high" : "review-luck-low");
}

/**
 * All that the solver has to say about one row.
 * @param {DetailProps} props
 */
export function RowDetail(props) {
  const { rules, rows, index, finding } = props;
  const { before, remaining, quality, luck, possible, codes } = finding;
  const row = rows[index];
  const solved = row.exact === rules.pegs;
  const detail = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    detail.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div class="review-detail" ref={detail}>
      <strong>{t(solved ? "review-hit" : "review-narrowed", { count: before, remaining })}</strong>
      <div class="review-gauges">
        <Gauge name={t("review-quality")} value={quality} text={percentText(quality)} />
        {before > 1 && <Gauge name={t("review-luck")} value={luck} text={luckText(luck)} />}
      </div>
      <Comparison {...props} />
      {!possible && <RuledOut {...props} />}
      {codes && !solved && (
        <div>
          <h3>{t("review-codes", { count: codes.length })}</h3>
          <ul class="review-codes">
            {codes.map((code) => (
              <li key={code.join()}>
                <SmallRow pegs={code} rules={rules} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

/** @param {{name: string, value: number, text: string}} props */
function Gauge({ name, value, text }) {
  return (
    <p class="review-line">
      {name} <b>{text}</b>
      <span class="review-bar">
        <i style={{ width: "100%" }} />
        <i style={{ width: `${value * 100}%` }} />
      </span>
    </p>
  );
}

/** @param {number} codes */
const averageText = (codes) =>
  t("review-average", { count: Number(codes.toFixed(codes < 10 ? 2 : codes < 100 ? 1 : 0)) });

/** @param {DetailProps} props */
function Comparison({ rules, rows, index, finding: { best, expected } }) {
  const { pegs } = rows[index];
  if (best.guess.join() === pegs.join()) return <p>{t("review-same")}</p>;
  const guesses = [
    { name: t("review-played"), guess: pegs, expected },
    { name: t("review-solver"), ...best },
  ];
  return (
    <table class="review-guesses">
      <caption>{t("review-expected")}</caption>
      <tbody>
        {guesses.map(({ name, guess, expected }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <SmallRow pegs={guess} rules={rules} />
            </td>
            <td>{averageText(expected)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {DetailProps} props */
function RuledOut({ rules, rows, finding: { verdict, ruled_out_by: clash } }) {
  const splitWell = verdict === "best" || verdict === "good";
  return (
    <div>
      <h3>{t(splitWell ? "review-probe" : "review-impossible")}</h3>
      <p>{clashText(rules, rows, clash)}</p>
      {clash && (
        <p class="review-clash" aria-hidden="true">
          <span>
            {t("review-earned", { row: clash.row + 1 })}
            <RowClues rules={rules} row={rows[clash.row]} />
          </span>
          <span>
            {t("review-would")}
            <RowClues rules={rules} row={clash} />
          </span>
        </p>
      )}
    </div>
  );
}
