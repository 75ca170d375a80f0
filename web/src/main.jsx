import "./theme.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./screens/followPegLook.js";
import { render } from "preact";
import { preferences } from "./device/preferences.js";
import { startRouter } from "./router.js";
import { App } from "./screens/App.jsx";
import { followLanguage, wantedLanguage } from "./screens/followLanguage.js";

function applyTheme() {
  document.documentElement.dataset.theme = preferences.get().theme;
  // The browser's own bars follow the page, also when it goes against the system's theme.
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    meta.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  }
}

/** The worker keeps only the language that its address names. */
function keepForOffline() {
  navigator.serviceWorker?.register(`/sw.js?language=${wantedLanguage().code}`).catch(() => {});
}

applyTheme();
preferences.subscribe(applyTheme);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
startRouter();
followLanguage(() => render(<App />, /** @type {HTMLElement} */ (document.getElementById("app"))));

// Keeping the rest of the release for offline play waits until the first screen has its share.
addEventListener("load", () => {
  setTimeout(() => {
    keepForOffline();
    preferences.subscribe(keepForOffline);
  }, 1000);
});
