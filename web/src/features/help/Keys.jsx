import "./help.css";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

const ACTIONS = /** @type {const} */ ([
  "place",
  "gap",
  "move",
  "remove",
  "confirm",
  "copy",
  "pin",
  "unpin",
  "notes",
  "menu",
  "cancel",
  "list",
]);

/** @param {{onHelp: () => void, onClose: () => void}} props */
export function Keys({ onHelp, onClose }) {
  return (
    <Sheet title={t("keys-title")} onClose={onClose}>
      <dl class="help-list">
        {ACTIONS.map((action) => (
          <div key={action}>
            <dt>
              <kbd>{t(`keys-${action}-key`)}</kbd>
            </dt>
            <dd>{t(`keys-${action}`)}</dd>
          </div>
        ))}
      </dl>
      <Button icon="help" onClick={onHelp}>
        {t("help-title")}
      </Button>
    </Sheet>
  );
}
