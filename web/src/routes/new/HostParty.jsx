import { useState } from "preact/hooks";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { ClockChoice } from "../../features/rules/SettingsFields.jsx";
import { rulesText } from "../../features/rules/summary.js";
import { DEFAULT_RULES } from "../../game/rules.js";
import { askOnce } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Stepper } from "../../ui/fields.jsx";
import { CreateForm, More } from "./CreateForm.jsx";

/** @type {import("../../session/partyTypes.js").PartySettings} */
const DEFAULTS = { rules: DEFAULT_RULES, rounds: 3, clock: 3 };
const MINUTES = /** @type {const} */ ([1, 2, 3, 5, 10]);

export function HostParty() {
  const [settings, setSettings] = useState(DEFAULTS);
  const { rules, rounds, clock } = settings;
  /** @param {Partial<typeof settings>} changes */
  const change = (changes) => setSettings({ ...settings, ...changes });
  return (
    <CreateForm
      title={t("home-party")}
      action={t("party-create")}
      rules={rules}
      make={() => askOnce("party:create", { settings })}
    >
      <p>{t("party-intro")}</p>
      <Stepper
        label={t("party-roundsLabel")}
        value={rounds}
        min={1}
        max={10}
        onChange={(count) => change({ rounds: count })}
      />
      <ClockChoice value={clock} minutes={MINUTES} hint={t("party-clock-hint")} onChange={change} />
      <More summary={rulesText({ rules })}>
        <RulesForm rules={rules} onChange={(changed) => change({ rules: changed })} />
      </More>
    </CreateForm>
  );
}
