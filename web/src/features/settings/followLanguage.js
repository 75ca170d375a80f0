import { preferences } from "../../device/preferences.js";
import { loadLanguage, setLanguage, t } from "../../text/index.js";
import { pickLanguage } from "../../text/languages.js";
import { toast } from "../../ui/Toasts.jsx";

/** How long the first screen waits for its language before it shows in English. */
const PATIENCE_MS = 3000;
const RETRY_MS = 3000;

/**
 * Keeps the page in the language of the settings, or else of the browser.
 * @param {() => void} draw Called once the first language is ready, and after each change.
 */
export function followLanguage(draw) {
  const impatience = setTimeout(draw, PATIENCE_MS);
  let latest = "";

  /**
   * @param {ReturnType<typeof pickLanguage>} language
   * @param {boolean} [again] It has failed before, and the page has said so.
   */
  async function show({ code, locale }, again) {
    const loaded = await loadLanguage({ code, locale }).catch(() => null);
    if (locale !== latest) return;
    if (!loaded) setTimeout(show, RETRY_MS, { code, locale }, true);
    if (!loaded && again) return;
    if (loaded) {
      setLanguage(loaded);
      document.documentElement.lang = code;
    }
    clearTimeout(impatience);
    draw();
    if (!loaded) toast(t("settings-language-failed"));
  }

  function follow() {
    const wanted = pickLanguage(preferences.get().language, navigator.languages);
    if (wanted.locale === latest) return;
    latest = wanted.locale;
    show(wanted);
  }

  follow();
  preferences.subscribe(follow);
  addEventListener("languagechange", follow);
}
