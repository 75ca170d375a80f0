import { keepCookie } from "../../device/cookie.js";
import { erasing, restartTab } from "../../device/erasing.js";
import { onToken } from "../../device/identity.js";
import { network } from "../../ui/network.js";

/** Keeps the cookie in step with the token, and starts afresh once the player has gone. */
export function keepIdentity() {
  function keep() {
    if (!erasing.get()) return keepCookie();
    import("./erase.js").then(
      ({ erase }) => erase(),
      () => {},
    );
  }
  keep();
  onToken(keep);
  erasing.subscribe(keep);
  network.addEventListener("online", keep);
  addEventListener("storage", ({ key }) => key === null && restartTab());
}
