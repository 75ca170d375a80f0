import { useMemo } from "preact/hooks";
import { Figures } from "../../features/charts/Figures.jsx";
import { Spread } from "../../features/charts/Spread.jsx";
import { rulesText } from "../../features/rules/summary.js";
import { rulesKey } from "../../game/rules.js";
import { breakerFigures, grouped, solverMean } from "../../game/statistics.js";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";
import { Filter } from "./Filter.jsx";
import { figure } from "./words.js";

/** @import { Entry } from "../../game/entry.js" */

/**
 * How the player does under one set of rules, at first the one that they play most.
 * @param {{games: Entry[], chosen: string | null}} props
 */
export function RulesPanel({ games, chosen }) {
  const byRules = useMemo(
    () =>
      grouped(
        games.filter(({ role }) => role === "breaker"),
        ({ rules }) => rulesKey(rules),
      ),
    [games],
  );
  if (byRules.length === 0) return null;
  const [key, played] = byRules.find(([one]) => one === chosen) ?? byRules[0];
  const { rules } = played[0];
  const {
    games: count,
    helped,
    solved,
    failed,
    share,
    mean,
    trend,
  } = breakerFigures(rules, played);
  const solver = solverMean(rules);
  return (
    <Panel title={t("stats-breaking")}>
      {byRules.length === 1 && <p class="muted">{rulesText(played[0])}</p>}
      <Filter
        name="rules"
        label={t("setup-title")}
        value={key}
        options={byRules.map(([one, [game]]) => [one, rulesText(game)])}
      />
      <Figures
        figures={[
          [t("history-games"), figure(count, {})],
          share !== undefined && [t("code-solved"), figure(share, { style: "percent" })],
          mean !== undefined && [t("stats-mean"), figure(mean)],
          solver !== undefined && [t("stats-solver"), figure(solver)],
        ]}
      />
      {share !== undefined && (
        <div class="stats-chart">
          <h3>{t("spread-name")}</h3>
          <Spread solved={solved} failed={failed} rows={rules.rows} />
        </div>
      )}
      {trend.means.length > 1 && <Trend {...trend} />}
      {helped > 0 && <p class="field-hint">{t("stats-helped", { count: helped })}</p>}
    </Panel>
  );
}

/** @param {{size: number, means: number[]}} props Each mean is of `size` games. */
function Trend({ size, means }) {
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const heights = means.map((mean) => (high > low ? (mean - low) / (high - low) : 0.5));
  const points = heights.map((height, step) => `${step + 0.5},${1 - height}`).join(" ");
  const name = t("stats-trend", { count: size });
  return (
    <div class="stats-chart">
      <h3>{name}</h3>
      <div class="trend">
        <svg viewBox={`0 0 ${means.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points} />
        </svg>
        <ol aria-label={name}>
          {means.map((mean, step) => (
            <li key={step} style={{ "--height": heights[step] }}>
              {figure(mean, size > 1 ? undefined : {})}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
