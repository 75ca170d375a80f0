import { rememberSetup, setup } from "../../device/saves.js";
import { CluesChoice } from "../../features/rules/CluesChoice.jsx";
import { useGame } from "../../features/table/index.js";
import { fittedName } from "../../game/names.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";

/** @import { LocalSession } from "../../session/local.js" */

/**
 * What two players can change without starting again.
 * @param {{session: LocalSession}} props
 */
export function NamesAndClues({ session }) {
  const { view, closeSheet } = useGame();
  const { names } = useStored(setup);
  return (
    <>
      <div class="name-pair">
        {names.map((name, seat) => (
          <label key={seat} class="field">
            <span class="field-label">{t("seat-default", { number: seat + 1 })}</span>
            <input
              class="input"
              autocomplete="off"
              value={name}
              onInput={(event) =>
                rememberSetup({ names: names.with(seat, fittedName(event.currentTarget.value)) })
              }
            />
          </label>
        ))}
      </div>
      <CluesChoice value={view.room.settings.clues} onChange={session.chooseClues} />
      <Button kind="primary" onClick={closeSheet}>
        {t("local-done")}
      </Button>
    </>
  );
}
