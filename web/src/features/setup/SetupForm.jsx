import "./setup.css";
import { setups } from "../../device/setups.js";
import { DAY_MS } from "../../game/days.js";
import { dateText } from "../../text/date.js";
import { t } from "../../text/index.js";
import { Choice, Stepper, Switch } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { termsText } from "../crowd/words.js";
import { More } from "../rules/More.jsx";
import { RulesForm } from "../rules/RulesForm.jsx";
import { ClockChoice } from "../rules/SettingsFields.jsx";
import { rulesText } from "../rules/summary.js";
import { NameField } from "../settings/NameField.jsx";
import { ChosenCodes } from "./ChosenCodes.jsx";
import { RulesLine } from "./RulesLine.jsx";
import { settled } from "./request.js";

/** @import { Setup } from "../../device/setups.js" */
/** @typedef {{setup: Setup, onChange: (setup: Setup) => void}} Props */

const MAX_TITLE_LENGTH = 60;
const PACES = /** @type {const} */ (["live", "relaxed"]);
const MINUTES = /** @type {const} */ ([1, 2, 3, 5, 10]);
const TEAMS = /** @type {const} */ ([0, 2, 3, 4, 5, 6, 7, 8]);

/**
 * The fields that set up a party or homework, before it is made and in its lobby.
 * @param {Props & {children?: import("preact").ComponentChildren}} props They go last behind "More".
 */
export function SetupForm({ setup, onChange, children }) {
  const { title, settings } = setup;
  const { rules, rounds, pace, days, clock, teams, names, host_plays } = settings;
  /** @param {Partial<Setup["settings"]>} changes */
  const change = (changes) => onChange({ ...setup, settings: { ...settings, ...changes } });
  return (
    <>
      <EarlierSetups onChange={onChange} />
      <label class="field">
        <span class="field-label">{t("prepare-title")}</span>
        <input
          class="input"
          autocomplete="off"
          maxLength={MAX_TITLE_LENGTH}
          placeholder={t("prepare-title-example")}
          value={title}
          onInput={(event) => onChange({ ...setup, title: event.currentTarget.value })}
        />
      </label>
      <Choice
        label={t("create-pace")}
        hideLabel
        value={pace}
        options={PACES.map((value) => ({
          value,
          label: t(`create-pace-${value}`),
        }))}
        hint={t(`prepare-${pace}-hint`, { date: dateText(Date.now() + days * DAY_MS) })}
        onChange={(chosen) => change({ pace: chosen })}
      />
      {pace === "relaxed" && (
        <Stepper
          label={t("prepare-days")}
          value={days}
          min={1}
          max={30}
          onChange={(count) => change({ days: count })}
        />
      )}
      <Stepper
        label={t("prepare-rounds")}
        value={rounds}
        min={1}
        max={10}
        onChange={(count) => change({ rounds: count })}
      />
      <div class="setup-folds">
        <RulesLine summary={rulesText({ rules })} chosen={{ rules }} onChoose={change}>
          {(draft, edit) => <RulesForm rules={draft.rules} onChange={(rules) => edit({ rules })} />}
        </RulesLine>
        <More summary={moreText(setup)}>
          {pace === "live" && (
            <ClockChoice
              value={clock}
              minutes={MINUTES}
              hint={t("prepare-clock-hint")}
              onChange={change}
            />
          )}
          <Choice
            label={t("prepare-teams")}
            value={teams}
            options={TEAMS.map((value) => ({
              value,
              label: value ? String(value) : t("create-clock-off"),
            }))}
            hint={teams ? t("prepare-teams-hint") : undefined}
            onChange={(count) => change({ teams: count })}
          />
          <Switch
            label={t("prepare-hidden")}
            hint={t("prepare-hidden-hint")}
            value={names === "hidden"}
            onChange={(hidden) => change({ names: hidden ? "hidden" : "shown" })}
          />
          <Switch
            label={t("prepare-playing")}
            hint={t("prepare-playing-hint")}
            value={host_plays}
            onChange={(plays) => change({ host_plays: plays })}
          />
          {host_plays ? (
            <NameField />
          ) : (
            <ChosenCodes
              rules={rules}
              codes={settled(setup).codes}
              onChange={(codes) => onChange({ ...setup, codes })}
            />
          )}
          {children}
        </More>
      </div>
    </>
  );
}

/** @param {Setup} setup Whatever is behind "More" shows on its line, so that nothing surprises. */
function moreText(setup) {
  const { pace, clock, teams, names, host_plays } = setup.settings;
  const count = settled(setup).codes.filter(Boolean).length;
  const facts = [
    pace === "live" && (clock ? t("summary-clock", { count: clock }) : t("summary-noClock")),
    teams > 0 && t("party-teams", { count: teams }),
    names === "hidden" && t("prepare-hidden"),
    host_plays && t("prepare-playing"),
    count > 0 ? t("prepare-codes-chosen", { count }) : t("prepare-codes-random"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Pick<Props, "onChange">} props */
function EarlierSetups({ onChange }) {
  const earlier = useStored(setups);
  if (earlier.length === 0) return null;
  return (
    <select
      class="input"
      aria-label={t("prepare-earlier")}
      onChange={({ currentTarget: { selectedIndex } }) => onChange(earlier[selectedIndex - 1])}
    >
      <option selected disabled>
        {t("prepare-earlier")}
      </option>
      {earlier.map(({ title, settings }, index) => (
        <option key={index}>{[title, termsText(settings)].filter(Boolean).join(" · ")}</option>
      ))}
    </select>
  );
}
