import { t } from "../text/index.js";
import { Button } from "./Button.jsx";

/**
 * Something worth knowing, which blocks nothing.
 * @param {{text: string, action?: string, onAction?: () => void, onDismiss?: () => void,
 *   dismissLabel?: string}} props
 */
export function Notice({ text, action, onAction, onDismiss, dismissLabel = t("ui-dismiss") }) {
  return (
    <div class="notice">
      <p>{text}</p>
      {action && (
        <Button kind="quiet" onClick={onAction}>
          {action}
        </Button>
      )}
      {onDismiss && <Button kind="quiet" icon="close" label={dismissLabel} onClick={onDismiss} />}
    </div>
  );
}
