import "../../features/players/avatar.css";
import { useState } from "preact/hooks";
import { chooseOpponent, OPPONENT_MODES, opponent } from "../../device/opponent.js";
import { preferences } from "../../device/preferences.js";
import { More } from "../../features/rules/More.jsx";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { StrengthChoice } from "../../features/rules/StrengthChoice.jsx";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { checkRules } from "../../game/rules.js";
import { createRoom } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { CreateForm } from "./CreateForm.jsx";

const COMPUTERS_SEAT = 1;

/** Sets up a game against the computer, starting from the choices made last time. */
export function PlayComputer() {
  const { strength, mode, rules: remembered } = useStored(opponent);
  // Rules may be impossible on the way to others, and those are not remembered.
  const [rules, setRules] = useState(remembered);
  const settings = /** @type {const} */ ({
    mode,
    clues: "auto",
    first_maker: COMPUTERS_SEAT,
    rules,
  });

  /** @param {typeof rules} changed */
  function changeRules(changed) {
    setRules(changed);
    if (!checkRules(changed)) chooseOpponent({ rules: changed });
  }

  return (
    <CreateForm
      title={t("computer-title")}
      action={t("computer-play")}
      rules={rules}
      make={() => createRoom({ computer: strength, settings, name: preferences.get().name })}
    >
      <p class="computer-intro">
        <span class="avatar" data-computer={strength}>
          <Icon name="computer" />
        </span>
        {t("computer-intro")}
      </p>
      <StrengthChoice />
      <Choice
        label={t("create-mode")}
        value={mode}
        options={OPPONENT_MODES.map((value) => ({ value, label: modeName(value) }))}
        hint={t(`computer-mode-${mode}`)}
        onChange={(chosen) => chooseOpponent({ mode: chosen })}
      />
      <More summary={rulesText({ rules })}>
        <RulesForm rules={rules} onChange={changeRules} />
      </More>
    </CreateForm>
  );
}
