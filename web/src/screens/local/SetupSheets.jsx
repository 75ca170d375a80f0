import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../device/preferences.js";
import { rememberSetup, setup } from "../../device/saves.js";
import { checkRules } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { CluesChoice } from "../rules/CluesChoice.jsx";
import { RulesForm } from "../rules/RulesForm.jsx";

/** @import { Rules } from "../../game/types.js" */
/** @import { LocalSession } from "../../session/local.js" */
/** @import { View } from "../../session/types.js" */

/** @param {{rules: Rules, action: string, onStart: (rules: Rules) => void, onClose: () => void}} props */
export function RulesSheet({ rules, action, onStart, onClose }) {
  const [chosen, setChosen] = useState(rules);
  return (
    <Sheet title={t("local.rules")} onClose={onClose}>
      <RulesForm rules={chosen} onChange={setChosen} />
      <div class="sheet-action">
        <Button kind="primary" busy={checkRules(chosen) !== null} onClick={() => onStart(chosen)}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}

/**
 * What two players can change without starting again.
 * @param {{session: LocalSession, view: View, onClose: () => void}} props
 */
export function PlayersSheet({ session, view, onClose }) {
  const { names } = useStored(setup);
  return (
    <Sheet title={t("local.players")} onClose={onClose}>
      <div class="name-pair">
        {names.map((name, seat) => (
          <label key={seat} class="field">
            <span class="field-label">{t("seat.default", { number: seat + 1 })}</span>
            <input
              class="input"
              autocomplete="off"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t("local.name")}
              value={name}
              onInput={(event) =>
                rememberSetup({ names: names.with(seat, event.currentTarget.value) })
              }
            />
          </label>
        ))}
      </div>
      <CluesChoice value={view.room.settings.clues} onChange={session.chooseClues} />
      <Button kind="primary" onClick={onClose}>
        {t("local.done")}
      </Button>
    </Sheet>
  );
}
