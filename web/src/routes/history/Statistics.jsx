import "./statistics.css";
import { useMemo } from "preact/hooks";
import { puzzles } from "../../device/puzzles.js";
import { records } from "../../device/records.js";
import { unreadableRecords } from "../../device/released.js";
import { useDaily } from "../../features/daily/useDaily.js";
import { rivalries } from "../../game/statistics.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { DailyPanel } from "./DailyPanel.jsx";
import { Empty } from "./Empty.jsx";
import { PuzzlesPanel } from "./PuzzlesPanel.jsx";
import { RecordsPanel } from "./RecordsPanel.jsx";
import { RulesPanel } from "./RulesPanel.jsx";
import { dateFormat, opponentText } from "./words.js";

/** @import { Entry } from "../../game/entry.js" */

const SCORES = /** @type {const} */ (["wins", "points"]);

/** @param {{games: Entry[], query: URLSearchParams}} props */
export function Statistics({ games, query }) {
  const best = useStored(records);
  const progress = useStored(puzzles);
  const setAside = useStored(unreadableRecords);
  const daily = useDaily();
  return (
    <>
      {setAside && (
        <Notice text={t("records-setAside")} onDismiss={() => unreadableRecords.set(false)} />
      )}
      {games.length + best.length + daily.days.size + progress.solved.length === 0 ? (
        <Empty title={t("records-none")} text={t("records-noneText")} />
      ) : (
        <div class="statistics">
          <RulesPanel games={games} chosen={query.get("rules")} />
          {daily.days.size > 0 && <DailyPanel daily={daily} />}
          {progress.solved.length > 0 && <PuzzlesPanel progress={progress} />}
          <RecordsPanel best={best} />
          <Opponents games={games} />
        </div>
      )}
    </>
  );
}

/** @param {{games: Entry[]}} props */
function Opponents({ games }) {
  const all = useMemo(() => rivalries(games), [games]);
  if (all.length === 0) return null;
  const dates = dateFormat({ dateStyle: "medium" });
  return (
    <Panel title={t("stats-opponents")}>
      <ul class="records">
        {all.map((rivalry, index) => (
          <li key={index}>
            <span class="record-text">
              <strong>{opponentText(rivalry) || t("talk-unnamed")}</strong>{" "}
              <small class="muted">
                {t("stats-met", { count: rivalry.games, date: dates.format(rivalry.at) })}
              </small>
            </span>
            {SCORES.map((unit) => {
              const [ours, theirs] = rivalry[unit] ?? [];
              return (
                ours !== undefined && (
                  <span key={unit} class="rivalry-score">
                    <b>{t("stats-score", { ours, theirs: theirs ?? 0 })}</b>{" "}
                    <small class="muted">{t(`stats-${unit}`)}</small>
                  </span>
                )
              );
            })}
          </li>
        ))}
      </ul>
      <p class="field-hint">{t("stats-opponentsText")}</p>
    </Panel>
  );
}
