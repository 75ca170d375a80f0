import { prefer, preferences } from "../../device/preferences.js";
import { fittedName } from "../../game/names.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";

export function NameField() {
  return (
    <label class="field">
      <span class="field-label">{t("settings-name")}</span>
      <input
        class="input"
        autocomplete="nickname"
        placeholder={t("settings-name-placeholder")}
        value={useStored(preferences).name}
        onInput={(event) => prefer({ name: fittedName(event.currentTarget.value) })}
      />
    </label>
  );
}
