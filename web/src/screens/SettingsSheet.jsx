import { MAX_NAME_LENGTH, prefer, preferences, THEMES } from "../device/preferences.js";
import { storageWorks } from "../device/storage.js";
import { t } from "../text/index.js";
import { Choice, Switch } from "../ui/fields.jsx";
import { useStored } from "../ui/hooks.js";
import { Sheet } from "../ui/Sheet.jsx";

const SWITCHES = /** @type {const} */ (["labels", "sortedClues", "keepCodeCovered"]);

/** @param {{onClose: () => void}} props */
export function SettingsSheet({ onClose }) {
  const chosen = useStored(preferences);
  return (
    <Sheet title={t("settings.title")} onClose={onClose}>
      <NameField />
      <Choice
        label={t("settings.theme")}
        value={chosen.theme}
        options={THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) }))}
        onChange={(theme) => prefer({ theme })}
      />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t(`settings.${name}`)}
          hint={t(`settings.${name}.hint`)}
          value={chosen[name]}
          onChange={(value) => prefer({ [name]: value })}
        />
      ))}
      {!storageWorks() && <p class="problem">{t("notice.noStorage")}</p>}
    </Sheet>
  );
}

export function NameField() {
  return (
    <label class="field">
      <span class="field-label">{t("settings.name")}</span>
      <input
        class="input"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={t("settings.name.placeholder")}
        value={useStored(preferences).name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
      />
    </label>
  );
}
