import { useId } from "preact/hooks";
import { Peg } from "../../board/Peg.jsx";
import { RowClues } from "../../board/Row.jsx";
import {
  BULLS_AND_COWS,
  DEFAULT_RULES,
  familyOf,
  GAME_TYPES,
  sizeOf,
  symbolsOf,
  VIOLET,
} from "../../game/rules.js";
import { t } from "../../text/index.js";
import { numbersText } from "./summary.js";

/** @import { Rules } from "../../game/types.js" */

const PRESETS = [
  ...GAME_TYPES.map((type) => ({ ...DEFAULT_RULES, ...sizeOf(type, "normal") })),
  VIOLET,
  BULLS_AND_COWS,
];

/**
 * The games to start from. The chosen one shows the rules as they stand, and a tap on any gives
 * its usual ones.
 * @param {{rules: Rules, onChange: (rules: Rules) => void}} props
 */
export function Presets({ rules, onChange }) {
  const group = useId();
  const chosen = familyOf(rules);
  return (
    <fieldset class="field">
      <legend class="visually-hidden">{t("setup-title")}</legend>
      <div class="choice presets">
        {PRESETS.map((preset) => {
          const family = familyOf(preset);
          const shown = family === chosen ? rules : preset;
          const [name, numbers] = [t(`preset-${family}`), numbersText(shown, preset.rows)];
          return (
            <label key={family}>
              <input
                type="radio"
                name={group}
                aria-label={`${name}: ${numbers}`}
                checked={family === chosen}
                onClick={() => onChange(preset)}
              />
              <Sample rules={shown} />
              {name} <small>{numbers}</small>
            </label>
          );
        })}
      </div>
      {chosen === "violet" && <p class="field-hint">{t("help-repeats-per_peg")}</p>}
    </fieldset>
  );
}

/** @param {{rules: Rules}} props A code of these rules, with Violet's own clues beside it. */
function Sample({ rules }) {
  const symbols = symbolsOf(rules);
  return (
    <span class="preset-sample" aria-hidden="true">
      {Array.from({ length: rules.pegs }, (_, hole) => (
        <Peg key={hole} peg={symbols[hole % symbols.length]} rules={rules} label={false} />
      ))}
      {familyOf(rules) === "violet" && <RowClues rules={rules} row={{ exact: 2, misplaced: 1 }} />}
    </span>
  );
}
