import "./rules.css";
import { CLOCK_MINUTES } from "../../device/lastRoom.js";
import { MODES, OFFERED_MODES } from "../../game/modes.js";
import { t } from "../../text/index.js";
import { Choice, Switch } from "../../ui/fields.jsx";
import { CluesChoice } from "./CluesChoice.jsx";

/** @import { Settings } from "../../game/types.js" */

const PACES = /** @type {const} */ (["live", "relaxed"]);
const NO_CLOCK = 0;

/** @param {{mode: Settings["mode"], onChange: (changes: Partial<Settings>) => void}} props */
export function ModeChoice({ mode, onChange }) {
  return (
    <div class="modes">
      <Choice
        label={t("create-mode")}
        hideLabel
        value={mode}
        options={OFFERED_MODES.map((value) => ({
          value,
          label: t(value === "race" ? "create-mode-race" : `mode-${value}`),
        }))}
        hint={t(`create-mode-${mode}-hint`)}
        onChange={(chosen) =>
          onChange({ mode: chosen, ...(!MODES[chosen].asksPace && { pace: "live" }) })
        }
      />
    </div>
  );
}

/** @param {{settings: Settings, onChange: (changes: Partial<Settings>) => void}} props */
export function PaceChoice({ settings: { mode, pace = "live" }, onChange }) {
  if (!MODES[mode].asksPace) return null;
  return (
    <Choice
      label={t("create-pace")}
      hideLabel
      value={pace}
      options={PACES.map((value) => ({ value, label: t(`create-pace-${value}`) }))}
      hint={pace === "relaxed" ? t("create-pace-relaxed-hint") : undefined}
      onChange={(chosen) => onChange({ pace: chosen, clock: null })}
    />
  );
}

/**
 * Everything about a room's games but their mode, pace and rules.
 * @param {object} props
 * @param {Settings} props.settings
 * @param {number} props.seat The host's own.
 * @param {(changes: Partial<Settings>) => void} props.onChange
 */
export function SettingsFields({ settings, seat, onChange }) {
  return (
    <>
      {MODES[settings.mode].asksWhoMakes && (
        <>
          <Choice
            label={t("create-maker")}
            value={settings.first_maker}
            options={[
              { value: seat, label: t("create-maker-me") },
              { value: 1 - seat, label: t("create-maker-them") },
            ]}
            onChange={(maker) => onChange({ first_maker: maker ? 1 : 0 })}
          />
          <CluesChoice value={settings.clues} onChange={(clues) => onChange({ clues })} />
        </>
      )}
      {settings.pace !== "relaxed" && (
        <ClockChoice
          value={settings.clock}
          minutes={CLOCK_MINUTES}
          hint={t("create-clock-hint")}
          onChange={onChange}
        />
      )}
    </>
  );
}

/**
 * @template {number} Minutes
 * @param {{value?: Minutes | null, minutes: readonly Minutes[], hint: string, onChange: (changes: {clock: Minutes | null}) => void}} props
 */
export function ClockChoice({ value, minutes, hint, onChange }) {
  return (
    <Choice
      label={t("create-clock")}
      value={value ?? NO_CLOCK}
      options={[
        { value: NO_CLOCK, label: t("create-clock-off") },
        ...minutes.map((count) => ({ value: count, label: t("summary-clock", { count }) })),
      ]}
      hint={value ? hint : undefined}
      onChange={(chosen) => onChange({ clock: minutes.find((count) => count === chosen) ?? null })}
    />
  );
}

/** @param {{pace: Settings["pace"], value: boolean, onChange: (listed: boolean) => void}} props */
export function ListedSwitch({ pace = "live", ...props }) {
  return <Switch label={t("create-listed")} hint={t(`create-listed-${pace}`)} {...props} />;
}
