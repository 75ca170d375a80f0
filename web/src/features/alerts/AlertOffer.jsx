import { changeAlerts } from "../../device/alerts.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { useAlerts } from "./useAlerts.js";

/**
 * Offers alerts at a moment when they would help, until they are on or waved away.
 * @param {{why: "move" | "waiting" | "challenge" | "daily" | "clubs",
 *   children?: import("preact").ComponentChildren}} props The children show when there is no offer.
 */
export function AlertOffer({ why, children }) {
  const { declined, impossible, failure, asking, accept, ...chosen } = useAlerts();
  const extra = why === "daily" || why === "clubs" ? why : null;
  // Being told once that it cannot be done is enough for every kind of offer.
  const offer = impossible ? "impossible" : why;
  if (chosen[extra ?? "on"] || declined.includes(offer)) return children;
  // Nobody is being waited for, so only an offer that can be taken is worth showing.
  if (extra && impossible) return children;

  return (
    <div aria-live="polite">
      <Notice
        text={impossible ?? failure ?? t(`alerts-offer-${why}`)}
        action={impossible ? undefined : t(asking ? "page-loading" : "alerts-accept")}
        onAction={() => accept(extra ? { [extra]: true } : {})}
        onDismiss={() => changeAlerts({ declined: [...declined, offer] })}
      />
    </div>
  );
}
