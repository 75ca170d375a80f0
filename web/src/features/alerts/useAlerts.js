import { useEffect, useState } from "preact/hooks";
import { alerts } from "../../device/alerts.js";
import { locale, t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { toast } from "../../ui/Toasts.jsx";
import { isPermitted, obstacle } from "./obstacle.js";
import { renew, turnOn } from "./subscription.js";

/** @import { Extras } from "../../device/alerts.js" */

/** Whether alerts are on, and the way to ask for them. While it is used, they are kept renewed. */
export function useAlerts() {
  const chosen = useStored(alerts);
  const [asking, setAsking] = useState(/** @type {Extras | null} */ (null));
  const [failure, setFailure] = useState(/** @type {string | null} */ (null));
  useEffect(() => void renew(), [locale()]);

  /** @param {Extras} wish */
  async function askFor(wish) {
    setAsking(wish);
    setFailure(null);
    const { worked, reason } = await turnOn(wish);
    // Closing the browser's question is no failure, and saying no is an obstacle.
    if (!worked && isPermitted()) {
      setFailure(
        reason === "push_service_unknown" ? t("error-push_service_unknown") : t("alerts-failed"),
      );
    }
    setAsking(null);
    return worked;
  }

  /** @param {Extras} wish An offer goes once it is taken, so a toast says it worked. */
  async function accept(wish) {
    if (!asking && (await askFor(wish))) toast(t("alerts-accepted"));
  }

  const on = chosen.on && isPermitted();
  const why = obstacle();
  return {
    on,
    daily: on && chosen.daily,
    clubs: on && chosen.clubs,
    declined: chosen.declined,
    impossible: why && t(`alerts-cannot-${why}`),
    failure,
    asking,
    askFor,
    accept,
  };
}
