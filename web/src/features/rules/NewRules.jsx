import { useState } from "preact/hooks";
import { CLOCK_MINUTES } from "../../device/lastRoom.js";
import { checkRules } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { RulesForm } from "./RulesForm.jsx";
import { ClockChoice } from "./SettingsFields.jsx";
import { optionsText } from "./summary.js";

/** @import { Rules, Settings } from "../../game/types.js" */

/**
 * The rules of a new game, with the button that starts it.
 * @param {{rules: Rules, action: string, offersClock?: boolean,
 *   onStart: (rules: Rules, clock: Settings["clock"]) => void}} props
 */
export function NewRules({ rules, action, offersClock, onStart }) {
  const [chosen, setChosen] = useState(rules);
  const [clock, setClock] = useState(/** @type {Settings["clock"]} */ (null));
  const impossible = checkRules(chosen) !== null;
  return (
    <>
      <RulesForm
        rules={chosen}
        summary={optionsText({ rules: chosen, clock })}
        onChange={setChosen}
      >
        {offersClock && (
          <ClockChoice
            value={clock}
            minutes={CLOCK_MINUTES}
            hint={t("local-clock-hint")}
            onChange={(changes) => setClock(changes.clock)}
          />
        )}
      </RulesForm>
      <div class="sheet-action">
        <Button kind="primary" busy={impossible} onClick={() => onStart(chosen, clock)}>
          {action}
        </Button>
      </div>
    </>
  );
}
