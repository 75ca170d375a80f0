import { resultText } from "../../features/players/resultText.js";
import { modeName } from "../../features/rules/summary.js";
import { SidePanel, useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";

/** How the room's last few games ended, newest first. */
export function Results() {
  const { room } = useGame().view;
  return (
    <ul class="results" aria-label={t("results-title")}>
      {room.results?.toReversed().map((result) => (
        <li key={result.game}>
          <small class="field-hint">
            {t("results-game", { game: result.game, mode: modeName(result.mode) })}
          </small>{" "}
          {resultText(result)}
        </li>
      ))}
    </ul>
  );
}

export function ResultsPanel() {
  if (!useGame().view.room.results?.length) return null;
  return (
    <SidePanel title={t("results-title")}>
      <Results />
    </SidePanel>
  );
}
