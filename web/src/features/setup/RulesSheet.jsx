import { useState } from "preact/hooks";
import { checkRules } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/**
 * @template Chosen
 * @typedef {object} Choosing
 * @property {Chosen} chosen
 * @property {(chosen: Chosen) => void} onChoose
 * @property {(draft: Chosen, change: (changes: Partial<Chosen>) => void) => import("preact").ComponentChildren} children
 */

/**
 * However it is closed, it keeps what was chosen, unless no code fits those rules.
 * @template {{rules: import("../../game/types.js").Rules}} Chosen
 * @param {Choosing<Chosen> & {onClose: () => void}} props
 */
export function RulesSheet({ chosen, onChoose, onClose, children }) {
  const [draft, setDraft] = useState(chosen);
  const isImpossible = checkRules(draft.rules) !== null;
  function close() {
    if (!isImpossible) onChoose(draft);
    onClose();
  }
  return (
    <Sheet title={t("local-rules")} onClose={close}>
      {children(draft, (changes) => setDraft({ ...draft, ...changes }))}
      <div class="sheet-action">
        <Button kind="primary" busy={isImpossible} onClick={close}>
          {t("local-done")}
        </Button>
      </div>
    </Sheet>
  );
}
