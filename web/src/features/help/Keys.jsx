import "./help.css";
import { gameText } from "../../board/describe.js";
import { isDigits } from "../../game/rules.js";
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

/** @param {{rules: import("../../game/types.js").Rules, onHelp: () => void, onClose: () => void}} props */
export function Keys({ rules, onHelp, onClose }) {
  return (
    <Sheet title={t("keys-title")} onClose={onClose}>
      <dl class="help-list">
        {ACTIONS.filter((action) => action !== "gap" || !isDigits(rules)).map((action) => (
          <div key={action}>
            <dt>
              <kbd>{gameText(rules, `keys-${action}-key`)}</kbd>
            </dt>
            <dd>{gameText(rules, `keys-${action}`)}</dd>
          </div>
        ))}
      </dl>
      <Button icon="help" onClick={onHelp}>
        {t("help-title")}
      </Button>
    </Sheet>
  );
}
