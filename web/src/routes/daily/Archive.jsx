import "./archive.css";
import { Figures } from "../../features/charts/Figures.jsx";
import { Calendar } from "../../features/daily/Calendar.jsx";
import { monthOf } from "../../features/daily/weeks.js";
import { isDay } from "../../game/days.js";
import { t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";

/**
 * Every daily code so far. The month is in the address, so that Back from a day returns to it.
 * @param {{address: URL, daily: import("../../features/daily/useDaily.js").Daily}} props
 */
export function Archive({ address, daily }) {
  const first = `${address.searchParams.get("month")}-01`;
  const month = monthOf(isDay(first) && first <= daily.today ? first : daily.today);
  /** @param {string} chosen */
  const show = (chosen) => navigate(`/daily/archive?month=${chosen}`, { replace: true });
  useTitle(t("daily-archive"));
  return (
    <div class="archive">
      <Page title={t("daily-archive")}>
        <div class="card">
          <Figures
            figures={[
              [t("stats-streak"), daily.current],
              [t("stats-bestStreak"), daily.best],
            ]}
          />
          <Calendar daily={daily} month={month} onMonth={show} />
        </div>
        <p class="muted">{t("daily-archiveText")}</p>
      </Page>
    </div>
  );
}
