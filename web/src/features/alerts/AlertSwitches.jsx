import { yourClubs } from "../../device/yourClubs.js";
import { t } from "../../text/index.js";
import { Switch } from "../../ui/fields.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { turnOff } from "./subscription.js";
import { useAlerts } from "./useAlerts.js";

/** The rows of Settings that turn alerts on and off. */
export function AlertSwitches() {
  const alerts = useAlerts();
  const { on, clubs, impossible, failure, asking, askFor } = alerts;
  if (impossible) return <Impossible why={impossible} />;
  return (
    <>
      <Switch
        label={t("alerts-switch")}
        hint={t("alerts-switch-hint")}
        value={on || asking !== null}
        onChange={(wanted) => (wanted ? askFor({}) : turnOff())}
      />
      {on && <Extra name="daily" alerts={alerts} />}
      {on && (clubs || yourClubs.get().length > 0) && <Extra name="clubs" alerts={alerts} />}
      <Problem text={failure} />
    </>
  );
}

export function ClubAlertSwitch() {
  const alerts = useAlerts();
  if (alerts.impossible) return null;
  return (
    <>
      <Extra name="clubs" alerts={alerts} />
      <Problem text={alerts.failure} />
    </>
  );
}

/** @param {{name: "daily" | "clubs", alerts: ReturnType<typeof useAlerts>}} props */
const Extra = ({ name, alerts }) => (
  <Switch
    label={t(`alerts-switch-${name}`)}
    value={alerts.asking?.[name] ?? alerts[name]}
    onChange={(wanted) => alerts.askFor({ [name]: wanted })}
  />
);

/** @param {{why: string}} props */
const Impossible = ({ why }) => (
  <p class="field-row">
    <span>
      {t("alerts-switch")}
      <small class="field-hint">{why}</small>
    </span>
  </p>
);
