import "./rules.css";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";

/**
 * One line that says what has been chosen, and opens to choose otherwise.
 * @param {{summary: string, children: import("preact").ComponentChildren}} props
 */
export function More({ summary, children }) {
  return (
    <details class="more">
      <summary>
        {t("create-more")} <span class="more-summary">{summary}</span>
        <Icon name="forward" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
