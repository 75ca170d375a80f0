import { useEffect } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { toast } from "../../ui/Toasts.jsx";
import { useAlerts } from "./useAlerts.js";

/**
 * The daily offer where a notice has no room. With nothing to offer, the children have its place.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function DailyAlertButton({ children }) {
  const { daily, declined, impossible, failure, asking, accept } = useAlerts();
  useEffect(() => void (failure && toast(failure)), [failure]);
  if (impossible || declined.includes("daily") || daily) return children;
  return (
    <Button kind="quiet" onClick={() => accept({ daily: true })}>
      {t(asking ? "page-loading" : "alerts-accept")}
    </Button>
  );
}
