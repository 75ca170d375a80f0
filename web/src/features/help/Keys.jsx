import "./help.css";
import { isDigits } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/**
 * Each key's cap, and what it does.
 * @param {import("../../game/types.js").Rules} rules
 */
const keysFor = (rules) => [
  [isDigits(rules) ? "0 – 9" : "1 – 9, A – I", t("keys-place")],
  ...(rules.gap && !isDigits(rules) ? [["0", t("keys-gap")]] : []),
  ["← →", t("keys-move")],
  [t("keys-remove-key"), t("keys-remove")],
  [t("keys-confirm-key"), t("keys-confirm")],
  ["R", t("keys-copy")],
  ["P", t("keys-pin")],
  ["U", t("tool-unpin-name")],
  ["N", t("keys-notes")],
  [t("keys-menu-key"), t("keys-menu")],
  [t("keys-cancel-key"), t("keys-cancel")],
];

/** @param {{rules: import("../../game/types.js").Rules, onHelp: () => void, onClose: () => void}} props */
export function Keys({ rules, onHelp, onClose }) {
  return (
    <Sheet title={t("keys-title")} onClose={onClose}>
      <dl class="help-list">
        {keysFor(rules).map(([cap, action]) => (
          <div key={cap}>
            <dt>
              <kbd dir="ltr">{cap}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Button icon="help" onClick={onHelp}>
        {t("help-title")}
      </Button>
    </Sheet>
  );
}
