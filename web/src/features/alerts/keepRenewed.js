import { alerts } from "../../device/alerts.js";
import { onToken } from "../../device/identity.js";
import { offsetAt } from "../../game/days.js";

/** Each visit renews the alerts, and so does a new token, or coming back in another time zone. */
export function keepRenewed() {
  renewIfOn();
  onToken(renewIfOn);
  let offset = offsetAt(Date.now());
  document.addEventListener("visibilitychange", () => {
    if (offset !== offsetAt(Date.now())) renewIfOn();
    offset = offsetAt(Date.now());
  });
}

function renewIfOn() {
  if (alerts.get().on)
    import("./subscription.js").then(
      ({ renew }) => renew(),
      () => {},
    );
}
