import { chooseOpponent, opponent, STRENGTHS } from "../../device/opponent.js";
import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";

/** Chooses the strength that this device asks for, now and next time. */
export function StrengthChoice() {
  const { strength } = useStored(opponent);
  return (
    <Choice
      label={t("computer-strength")}
      value={strength}
      options={STRENGTHS.map((value) => ({ value, label: t(`strength-${value}`) }))}
      hint={t(`computer-${strength}-hint`)}
      onChange={(chosen) => chooseOpponent({ strength: chosen })}
    />
  );
}
