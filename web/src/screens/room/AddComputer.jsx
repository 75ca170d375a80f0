import { opponent } from "../../device/opponent.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { attempt } from "../game/useSession.js";
import { StrengthChoice } from "./StrengthChoice.jsx";

/** @import { Session, View } from "../../session/types.js" */
/** @import { Sheets } from "../game/Menu.jsx" */

/** @param {{view: View, sheets: Sheets}} props */
export function AddComputerButton({ view, sheets }) {
  if (!view.mayAddComputer) return null;
  return (
    <Button icon="computer" onClick={() => sheets.show("computer")}>
      {t("computer.add")}
    </Button>
  );
}

/**
 * The host's way to fill the first free seat.
 * @param {{session: Session, room: View["room"], onClose: () => void}} props
 */
export function AddComputer({ session, room: { game, seats }, onClose }) {
  function add() {
    const { strength } = opponent.get();
    onClose();
    attempt(session, { type: "seat:computer", game, seat: seats.indexOf(null), strength });
  }

  return (
    <Sheet title={t("computer.add")} onClose={onClose}>
      <StrengthChoice />
      <Button kind="primary" onClick={add}>
        {t("computer.add.action")}
      </Button>
    </Sheet>
  );
}
