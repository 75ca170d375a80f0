import "./rules.css";
import { gameText } from "../../board/describe.js";
import { checkRules, familyOf, LEVELS, LIMITS, levelOf, sizeOf, typeOf } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Choice, Stepper, Switch } from "../../ui/fields.jsx";
import { More } from "./More.jsx";
import { Presets } from "./Presets.jsx";
import { optionsText } from "./summary.js";

/** @import { Rules } from "../../game/types.js" */
/** @typedef {{rules: Rules, change: (changes: Partial<Rules>) => void}} Fields */

const REPEATS = /** @type {const} */ (["allowed", "guesses", "never"]);

/**
 * Chooses the rules. It lets impossible ones stand and says why; `checkRules` tells its host.
 * @param {object} props
 * @param {Rules} props.rules
 * @param {(rules: Rules) => void} props.onChange
 * @param {import("preact").ComponentChildren} [props.children] The form's other rare choices, which
 *   go in the same "More".
 * @param {string} [props.summary] What is chosen in "More", if the children add to that.
 */
export function RulesForm({ rules, onChange, children, summary = optionsText({ rules }) }) {
  const family = familyOf(rules);

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    const { distinct, strict, ...others } = { ...rules, ...changes };
    onChange({ ...others, ...(distinct && { distinct }), ...(strict && { strict }) });
  }
  const fields = { rules, change };

  return (
    <>
      <Presets rules={rules} onChange={onChange} />
      <More summary={summary}>
        {children}
        {/* The other presets are named after their number of pegs. */}
        {family !== typeOf(rules) && <Size of="pegs" {...fields} />}
        {family === "bulls" ? <Size of="rows" {...fields} /> : <ColorFields {...fields} />}
        <Switch
          label={t("setup-strict")}
          hint={t("setup-strict-hint")}
          value={Boolean(rules.strict)}
          onChange={(strict) => change({ strict })}
        />
      </More>
      {checkRules(rules) && (
        <p class="problem rules-problem" role="alert">
          {t("error-no_possible_code")}
        </p>
      )}
    </>
  );
}

/** @param {{of: keyof typeof LIMITS} & Fields} props */
function Size({ of, rules, change }) {
  return (
    <Stepper
      label={gameText(rules, `setup-${of}`)}
      value={rules[of]}
      {...LIMITS[of]}
      onChange={(value) => change({ [of]: value })}
    />
  );
}

/** @param {Fields} fields */
function ColorFields(fields) {
  const { rules, change } = fields;
  return (
    <>
      <Choice
        label={t("setup-level")}
        value={levelOf(rules) ?? null}
        options={LEVELS.map((value) => ({ value, label: t(`setup-level-${value}`) }))}
        hint={t("setup-sizes-hint")}
        onChange={(level) => change(sizeOf(typeOf(rules), level))}
      />
      <Size of="colors" {...fields} />
      <Size of="rows" {...fields} />
      <Choice
        label={t("setup-repeats")}
        value={rules.repeats ? "allowed" : rules.distinct ? "never" : "guesses"}
        options={REPEATS.map((value) => ({ value, label: t(`setup-repeats-${value}`) }))}
        onChange={(where) => change({ repeats: where === "allowed", distinct: where === "never" })}
      />
      <Switch
        label={t("setup-gap")}
        hint={t("setup-gap-hint")}
        value={rules.gap}
        onChange={(gap) => change({ gap })}
      />
    </>
  );
}
