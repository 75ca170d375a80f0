import "./settings.css";
import { pegNames } from "../../board/describe.js";
import { Peg } from "../../board/Peg.jsx";
import { PEG_STYLES, prefer, preferences, THEMES } from "../../device/preferences.js";
import { play, SOUNDS } from "../../device/sound.js";
import { storageWorks } from "../../device/storage.js";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { Choice, Switch } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { AlertSwitches } from "../alerts/AlertSwitches.jsx";
import { LanguageSelect } from "./LanguageSelect.jsx";
import { NameField } from "./NameField.jsx";

const SWITCHES = /** @type {const} */ ([
  "stickyColors",
  "leftHanded",
  "sortedClues",
  "sound",
  "flash",
  "keepCodeCovered",
  "muteReactions",
]);
const PREVIEW = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {{onClose: () => void}} props */
export function SettingsSheet({ onClose }) {
  const chosen = useStored(preferences);
  return (
    <Sheet title={t("settings-title")} onClose={onClose}>
      <LanguageSelect />
      <div>
        <Choice
          label={t("settings-pegStyle")}
          value={chosen.pegStyle}
          options={PEG_STYLES.map((value) => ({ value, label: t(`settings-pegStyle-${value}`) }))}
          onChange={(pegStyle) => prefer({ pegStyle })}
        />
        <div class="peg-preview" role="img" aria-label={pegNames(PREVIEW)}>
          {PREVIEW.map((peg) => (
            <Peg key={peg} peg={peg} />
          ))}
        </div>
      </div>
      {chosen.pegStyle === "colors" && <PreferenceSwitch name="labels" />}
      <Choice
        label={t("settings-theme")}
        value={chosen.theme}
        options={THEMES.map((value) => ({ value, label: t(`settings-theme-${value}`) }))}
        onChange={(theme) => prefer({ theme })}
      />
      <AlertSwitches />
      {SWITCHES.map((name) => (
        <PreferenceSwitch key={name} name={name} />
      ))}
      <NameField />
      <Button icon="devices" href="/link">
        {t("devices-title")}
      </Button>
      <AboutLink kind="plain" />
      {!storageWorks() && <p class="problem">{t("notice-noStorage")}</p>}
    </Sheet>
  );
}

/** @param {{name: typeof SWITCHES[number] | "labels"}} props */
function PreferenceSwitch({ name }) {
  return (
    <Switch
      label={t(`settings-${name}`)}
      hint={t(`settings-${name}-hint`)}
      value={useStored(preferences)[name]}
      onChange={(value) => {
        prefer({ [name]: value });
        if (name === "sound") play(SOUNDS.turn);
      }}
    />
  );
}
