import "./records.css";
import { useRef, useState } from "preact/hooks";
import { addRecords, records, unreadableRecords } from "../../device/records.js";
import { MAX_FILE_BYTES, readRecordsFile, writeRecordsFile } from "../../device/recordsFile.js";
import { MAKERS } from "../../game/records.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { toast } from "../../ui/Toasts.jsx";
import { Page } from "../Page.jsx";
import { sizeName, sizeText } from "../rules/summary.js";
import { eraseWithUndo } from "./useRecord.js";

/** @import { BestRow } from "../../game/records.js" */

export function RecordsScreen() {
  const { best } = useStored(records);
  const setAside = useStored(unreadableRecords);
  useTitle(t("records.title"));
  return (
    <Page title={t("records.title")}>
      {setAside && (
        <Notice text={t("records.setAside")} onDismiss={() => unreadableRecords.set(false)} />
      )}
      {best.length === 0 && (
        <section class="card records-empty">
          <span class="record-row" aria-hidden="true">
            ★
          </span>
          <h2>{t("records.none")}</h2>
          <p class="muted">{t("records.noneText")}</p>
          <Button kind="primary" icon="play" href="/play">
            {t("records.play")}
          </Button>
        </section>
      )}
      {MAKERS.map((maker) => (
        <RecordList
          key={maker}
          title={t(`records.against.${maker}`)}
          list={best.filter((record) => record.maker === maker)}
        />
      ))}
      <Transfer best={best} />
    </Page>
  );
}

/** @param {{title: string, list: BestRow[]}} props */
function RecordList({ title, list }) {
  if (list.length === 0) return null;
  const easiestFirst = list.toSorted(
    ({ rules: a }, { rules: b }) => a.pegs - b.pegs || a.colors - b.colors || b.rows - a.rows,
  );
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="records">
        {easiestFirst.map((record) => (
          <li key={details(record)}>
            <span class="record-row" role="img" aria-label={t("records.row", { row: record.row })}>
              {record.row}
            </span>
            <span class="record-text">
              <strong>{sizeName(record.rules)}</strong>
              <small class="muted">{details(record)}</small>
            </span>
            <Button
              kind="quiet"
              icon="close"
              label={t("records.erase", { game: details(record) })}
              onClick={() => eraseWithUndo(record)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @param {BestRow} record */
function details({ rules }) {
  const parts = [
    sizeText(rules),
    t(rules.repeats ? "legend.repeats" : "legend.noRepeats"),
    rules.gap && t("records.gap"),
    rules.scoring === "per_peg" && t("records.perPeg"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{best: BestRow[]}} props */
function Transfer({ best }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [problem, setProblem] = useState("");

  function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([writeRecordsFile(best)], { type: "application/json" }),
    );
    link.download = "pegbreak-records.json";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {HTMLInputElement} input */
  async function take(input) {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = await file
      .slice(0, MAX_FILE_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    // Choosing the same file again must count as a change.
    input.value = "";
    const read = readRecordsFile(new Uint8Array(bytes));
    if ("problem" in read) {
      return setProblem(t(`records.file.${read.problem}`, { number: read.number ?? 0 }));
    }
    addRecords(read.records);
    setProblem("");
    toast(t("records.imported", { count: read.records.length }));
  }

  return (
    <section class="card">
      <h2>{t("records.move")}</h2>
      <p class="field-hint">{t("records.moveText")}</p>
      <div class="button-row">
        {best.length > 0 && <Button onClick={download}>{t("records.export")}</Button>}
        <Button onClick={() => picker.current?.click()}>{t("records.import")}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
