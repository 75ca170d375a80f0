import "./rulesLine.css";
import { useState } from "preact/hooks";
import { checkRules } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/**
 * Says what a game will start with, and opens a sheet to change that.
 * @template {{rules: import("../../game/types.js").Rules}} Chosen
 * @param {object} props
 * @param {string} props.summary
 * @param {Chosen} props.chosen
 * @param {(chosen: Chosen) => void} props.onChoose
 * @param {(draft: Chosen, change: (changes: Partial<Chosen>) => void) => import("preact").ComponentChildren} props.children
 */
export function RulesLine({ summary, chosen, onChoose, children }) {
  const [draft, setDraft] = useState(/** @type {Chosen | null} */ (null));
  const isImpossible = draft !== null && checkRules(draft.rules) !== null;
  function close() {
    if (draft && !isImpossible) onChoose(draft);
    setDraft(null);
  }
  return (
    <div class="rules-line">
      <p>{summary}</p>
      <Button kind="quiet" onClick={() => setDraft(chosen)}>
        {t("configure-short")}
      </Button>
      {draft && (
        <Sheet title={t("local-rules")} onClose={close}>
          {children(draft, (changes) => setDraft({ ...draft, ...changes }))}
          <div class="sheet-action">
            <Button kind="primary" busy={isImpossible} onClick={close}>
              {t("local-done")}
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
