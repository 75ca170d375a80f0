import { opponent } from "../../device/opponent.js";
import { StrengthChoice } from "../../features/rules/StrengthChoice.jsx";
import { attempt, Opener, useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";

export const AddComputerButton = () =>
  useGame().view.may.includes("seat:computer") && (
    <Opener icon="computer" label={t("computer-add")} sheet="computer" />
  );

/** The host's way to fill the first free seat. */
export function AddComputer() {
  const { session, view, closeSheet } = useGame();
  const { game, seats } = view.room;

  function add() {
    const { strength } = opponent.get();
    closeSheet();
    attempt(session, { type: "seat:computer", game, seat: seats.indexOf(null), strength });
  }

  return (
    <>
      <StrengthChoice />
      <Button kind="primary" onClick={add}>
        {t("computer-add")}
      </Button>
    </>
  );
}
