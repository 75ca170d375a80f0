import "./rules.css";
import { useState } from "preact/hooks";
import { gameText } from "../../board/describe.js";
import { Peg } from "../../board/Peg.jsx";
import { RowClues } from "../../board/Row.jsx";
import {
  BULLS_AND_COWS,
  checkRules,
  DEFAULT_RULES,
  GAME_TYPES,
  isDigits,
  LEVELS,
  LIMITS,
  presetOf,
  sameRules,
  sizeOf,
  symbolsOf,
  TYPES,
  VIOLET,
} from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Choice, Stepper, Switch } from "../../ui/fields.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { sizeText } from "./summary.js";

/** @import { GameType, Preset } from "../../game/rules.js" */
/** @import { Rules } from "../../game/types.js" */

const SIZES = /** @type {const} */ (["pegs", "colors", "rows"]);
const SCORINGS = /** @type {const} */ (["classic", "per_peg"]);
const FAVORITES = /** @type {const} */ ([
  ["standard", DEFAULT_RULES],
  ["violet", VIOLET],
  ["bulls", BULLS_AND_COWS],
]);

/**
 * Chooses the rules. It lets impossible ones stand and says why; `checkRules` tells its host.
 * @param {{rules: Rules, onChange: (rules: Rules) => void}} props
 */
export function RulesForm({ rules, onChange }) {
  // A custom size can pass through a preset's numbers, and must not turn into it on the way.
  const [custom, setCustom] = useState(() => !presetOf(rules));
  const digits = isDigits(rules);
  const preset = custom || digits ? null : presetOf(rules);

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    const { distinct, strict, ...others } = { ...rules, ...changes };
    onChange({ ...others, ...(distinct && { distinct }), ...(strict && { strict }) });
  }

  /** @param {Partial<Preset>} changes */
  function resize(changes) {
    const { type = "mini4", level = "normal", extraColor } = { ...preset, ...changes };
    setCustom(false);
    change(sizeOf(type, level, extraColor));
  }

  return (
    <>
      <div class="favorites">
        {FAVORITES.map(([name, favorite]) => (
          <button
            key={name}
            type="button"
            aria-pressed={digits ? isDigits(favorite) : !custom && sameRules(rules, favorite)}
            onClick={() => {
              setCustom(false);
              onChange(favorite);
            }}
          >
            {isDigits(favorite) ? (
              <span class="favorite-digits">
                {[1, 0, 7].map((peg) => (
                  <Peg key={peg} peg={peg} rules={favorite} />
                ))}
              </span>
            ) : (
              <RowClues rules={favorite} row={{ exact: 2, misplaced: 1 }} />
            )}
            {t(`setup-${name}`)}
          </button>
        ))}
      </div>
      {!digits && (
        <Choice
          label={t("setup-type")}
          value={/** @type {GameType | "custom"} */ (preset?.type ?? "custom")}
          options={[...GAME_TYPES, /** @type {const} */ ("custom")].map((value) => ({
            value,
            label: t(`setup-type-${value}`),
            detail:
              value === "custom" ? undefined : t("setup-pegCount", { count: TYPES[value].pegs }),
          }))}
          onChange={(type) => (type === "custom" ? setCustom(true) : resize({ type }))}
        />
      )}
      {preset ? (
        <Choice
          label={t("setup-level")}
          value={preset.level}
          options={LEVELS.map((value) => ({ value, label: t(`setup-level-${value}`) }))}
          onChange={(level) => resize({ level })}
        />
      ) : (
        SIZES.filter((size) => size !== "colors" || !digits).map((size) => (
          <Stepper
            key={size}
            label={gameText(rules, `setup-${size}`)}
            value={rules[size]}
            {...LIMITS[size]}
            onChange={(value) => change({ [size]: value })}
          />
        ))
      )}
      <div class="rules-preview">
        <div aria-hidden="true">
          {symbolsOf(rules).map((peg) => (
            <Peg key={peg} peg={peg} rules={rules} label={false} />
          ))}
        </div>
        <p class="field-hint">{sizeText(rules)}</p>
      </div>
      <details class="more">
        <summary>
          {gameText(rules, "setup-options")} <Icon name="forward" />
        </summary>
        <div class="stack">
          <Switch
            label={t("setup-strict")}
            hint={t("setup-strict-hint")}
            value={Boolean(rules.strict)}
            onChange={(strict) => change({ strict })}
          />
          {!digits && (
            <>
              {" "}
              <Switch
                label={t("setup-repeats")}
                hint={t("setup-repeats-hint")}
                value={rules.repeats}
                onChange={(repeats) => change({ repeats, distinct: false })}
              />
              {!rules.repeats && (
                <Switch
                  label={t("setup-guessRepeats")}
                  hint={t("setup-guessRepeats-hint")}
                  value={!rules.distinct}
                  onChange={(allowed) => change({ distinct: !allowed })}
                />
              )}
              {preset && (
                <Switch
                  label={t("setup-extra")}
                  hint={t("setup-extra-hint")}
                  value={preset.extraColor}
                  onChange={(extraColor) => resize({ extraColor })}
                />
              )}
              <Switch
                label={t("setup-gap")}
                hint={t("setup-gap-hint")}
                value={rules.gap}
                onChange={(gap) => change({ gap })}
              />
              <Choice
                label={t("setup-scoring")}
                value={rules.scoring}
                options={SCORINGS.map((value) => ({ value, label: t(`setup-scoring-${value}`) }))}
                hint={t(`help-repeats-${rules.scoring}`)}
                onChange={(scoring) => change({ scoring })}
              />
            </>
          )}
        </div>
      </details>
      {checkRules(rules) && (
        <p class="problem rules-problem" role="alert">
          {t("error-no_possible_code")}
        </p>
      )}
    </>
  );
}
