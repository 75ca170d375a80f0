import { alerts } from "../../device/alerts.js";
import { onLinked } from "../../device/identity.js";

/** Each visit renews the alerts, and a link extends them to the seats that it brings. */
export function keepRenewed() {
  renewIfOn();
  onLinked(renewIfOn);
}

function renewIfOn() {
  if (alerts.get().on)
    import("./subscription.js").then(
      ({ renew }) => renew(),
      () => {},
    );
}
