import "./daily.css";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";

/** @param {{count: number}} props Days in a row. */
export function Streak({ count }) {
  return (
    <span class="streak" role="img" aria-label={t("daily-streak", { count })}>
      <Icon name="flame" />
      {count}
    </span>
  );
}
