import { eraseWithUndo } from "../../features/records/useRecord.js";
import { sizeName, sizeText } from "../../features/rules/summary.js";
import { MAKERS } from "../../game/records.js";
import { isDigits } from "../../game/rules.js";
import { sentencesText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";

/** @import { BestRow } from "../../game/records.js" */

/** @param {{best: BestRow[]}} props */
export function RecordsPanel({ best }) {
  return (
    <Panel title={t("records-title")}>
      {best.length === 0 && (
        <p class="muted">{sentencesText([t("records-none"), t("records-noneText")])}</p>
      )}
      {MAKERS.map((maker) => (
        <RecordList
          key={maker}
          title={t(`records-against-${maker}`)}
          list={best.filter((record) => record.maker === maker)}
        />
      ))}
    </Panel>
  );
}

/** @param {{title: string, list: BestRow[]}} props */
function RecordList({ title, list }) {
  if (list.length === 0) return null;
  const easiestFirst = list.toSorted(
    ({ rules: a }, { rules: b }) => a.pegs - b.pegs || a.colors - b.colors || b.rows - a.rows,
  );
  return (
    <div class="stats-chart">
      <h3>{title}</h3>
      <ul class="records">
        {easiestFirst.map((record) => (
          <li key={details(record)}>
            <span class="record-row" role="img" aria-label={t("records-row", { row: record.row })}>
              {record.row}
            </span>
            <span class="record-text">
              <strong>{sizeName(record.rules)}</strong>
              <small class="muted">{details(record)}</small>
            </span>
            <Button
              kind="quiet"
              icon="bin"
              label={t("records-erase", { game: details(record) })}
              onClick={() => eraseWithUndo(record)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** @param {BestRow} record */
function details({ rules }) {
  const colored = !isDigits(rules);
  const parts = [
    sizeText(rules),
    colored && t(rules.repeats ? "legend-repeats" : "legend-noRepeats"),
    colored && rules.distinct && t("records-distinct"),
    colored && rules.gap && t("records-gap"),
    rules.strict && t("legend-strict"),
    rules.scoring === "per_peg" && t("records-perPeg"),
  ];
  return parts.filter(Boolean).join(" · ");
}
