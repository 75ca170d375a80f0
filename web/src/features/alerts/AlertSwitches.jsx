import { t } from "../../text/index.js";
import { Switch } from "../../ui/fields.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { turnOff } from "./subscription.js";
import { useAlerts } from "./useAlerts.js";

/** The rows of Settings that turn alerts on and off. */
export function AlertSwitches() {
  const { on, daily, impossible, failure, asking, askFor } = useAlerts();
  if (impossible) {
    return (
      <p class="field-row">
        <span>
          {t("alerts-switch")}
          <small class="field-hint">{impossible}</small>
        </span>
      </p>
    );
  }
  return (
    <>
      <Switch
        label={t("alerts-switch")}
        hint={t("alerts-switch-hint")}
        value={on || asking !== null}
        onChange={(wanted) => (wanted ? askFor({ daily }) : turnOff())}
      />
      {on && (
        <Switch
          label={t("alerts-switch-daily")}
          hint={t("alerts-switch-daily-hint")}
          value={asking?.daily ?? daily}
          onChange={(wanted) => askFor({ daily: wanted })}
        />
      )}
      <Problem text={failure} />
    </>
  );
}
