import { MAX_NAME_LENGTH, prefer, preferences } from "../../device/preferences.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";

export function NameField() {
  return (
    <label class="field">
      <span class="field-label">{t("settings-name")}</span>
      <input
        class="input"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={t("settings-name-placeholder")}
        value={useStored(preferences).name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
      />
    </label>
  );
}
