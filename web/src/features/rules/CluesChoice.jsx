import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";

const CLUES = /** @type {const} */ (["manual", "auto"]);

/**
 * Who gives the clues when a person made the code.
 * @param {{value: typeof CLUES[number], onChange: (clues: typeof CLUES[number]) => void}} props
 */
export function CluesChoice({ value, onChange }) {
  return (
    <Choice
      label={t("create-clues")}
      hideLabel
      value={value}
      options={CLUES.map((clues) => ({ value: clues, label: t(`summary-${clues}Clues`) }))}
      hint={value === "manual" ? t("create-clues-manual-hint") : undefined}
      onChange={onChange}
    />
  );
}
