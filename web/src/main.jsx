import "./theme.css";
import "./text/scripts.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./ui/translatable.js";
import "./features/settings/followLook.js";
import { render } from "preact";
import { App } from "./App.jsx";
import { takeOverReleased } from "./device/released.js";
import { keepRenewed } from "./features/alerts/keepRenewed.js";
import { keepIdentity } from "./features/devices/keepIdentity.js";
import { followLanguage } from "./features/settings/followLanguage.js";
import { startRouter } from "./ui/router.js";
import { guardTaps } from "./ui/tapGuard.js";

/** The service worker keeps every screen on the device. Plain http has none. */
function keepRelease() {
  if (import.meta.env.DEV) return;
  navigator.serviceWorker
    ?.register("/sw.js")
    .catch(() => addEventListener("online", keepRelease, { once: true }));
}

// `gate.js` has removed it if the browser is too old.
const root = document.getElementById("app");

if (root) {
  takeOverReleased();
  keepIdentity();
  startRouter();
  guardTaps();
  // Alerts are renewed in the page's language, so they wait for it.
  followLanguage(() => render(<App />, root), keepRenewed);
  // Keeping the rest of the release for offline play waits until the first screen has its share.
  addEventListener("load", () => setTimeout(keepRelease, 1000));
}
