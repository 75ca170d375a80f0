import { prefer, preferences } from "../../device/preferences.js";
import { refusedName } from "../../device/refusedName.js";
import { fittedName } from "../../game/names.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";

export function NameField() {
  const { name } = useStored(preferences);
  const refused = useStored(refusedName);
  const reason = refused?.name === name && refused.reason;
  return (
    <div>
      <label class="field">
        <span class="field-label">{t("settings-name")}</span>
        <input
          class="input"
          autocomplete="nickname"
          aria-invalid={Boolean(reason)}
          placeholder={t("settings-name-placeholder")}
          value={name}
          onInput={(event) => prefer({ name: fittedName(event.currentTarget.value) })}
        />
      </label>
      <p class="problem name-problem" aria-live="polite">
        {reason && t(`name-refused-${reason}`)}
      </p>
    </div>
  );
}
