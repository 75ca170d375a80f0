import { t } from "../text/index.js";
import { Button } from "./Button.jsx";

/**
 * Something worth knowing, which blocks nothing.
 * @param {{text: string, action?: string, onAction?: () => void, onDismiss?: () => void}} props
 */
export function Notice({ text, action, onAction, onDismiss }) {
  return (
    <div class="notice">
      <p>{text}</p>
      {action && (
        <Button kind="quiet" onClick={onAction}>
          {action}
        </Button>
      )}
      {onDismiss && (
        <Button kind="quiet" icon="close" label={t("ui.dismiss")} onClick={onDismiss} />
      )}
    </div>
  );
}
