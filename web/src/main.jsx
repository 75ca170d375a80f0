import "./theme.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./screens/followPegLook.js";
import "./screens/followTheme.js";
import { render } from "preact";
import { preferences } from "./device/preferences.js";
import { startRouter } from "./router.js";
import { App } from "./screens/App.jsx";
import { followLanguage, wantedLanguage } from "./screens/followLanguage.js";

/** The worker keeps only the language that its address names. */
function keepForOffline() {
  navigator.serviceWorker?.register(`/sw.js?language=${wantedLanguage().code}`).catch(() => {});
}

startRouter();
followLanguage(() => render(<App />, /** @type {HTMLElement} */ (document.getElementById("app"))));

// Keeping the rest of the release for offline play waits until the first screen has its share.
addEventListener("load", () => {
  setTimeout(() => {
    keepForOffline();
    preferences.subscribe(keepForOffline);
  }, 1000);
});
