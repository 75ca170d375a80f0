import { Figures } from "../../features/charts/Figures.jsx";
import { ArchiveButton } from "../../features/daily/Onward.jsx";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";

/** @param {{daily: import("../../features/daily/useDaily.js").Daily}} props */
export function DailyPanel({ daily }) {
  return (
    <Panel title={t("daily-title")}>
      <Figures
        figures={[
          [t("stats-streak"), daily.current],
          [t("stats-bestStreak"), daily.best],
        ]}
      />
      <ArchiveButton day={daily.today} />
    </Panel>
  );
}
