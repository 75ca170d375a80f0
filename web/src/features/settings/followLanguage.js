import { preferences } from "../../device/preferences.js";
import { directionOf } from "../../text/direction.js";
import { languageCode, loadLanguage, setLanguage, t } from "../../text/index.js";
import { pickLanguage } from "../../text/languages.js";
import { toast } from "../../ui/Toasts.jsx";

/** How long the first screen waits for its language before it shows in English. */
const PATIENCE_MS = 3000;
const RETRY_MS = 3000;
const ENGLISH = { code: "en", locale: "en" };

/** The service worker keeps the rest of this language for offline play. */
const tellWorker = () =>
  navigator.serviceWorker?.controller?.postMessage({ language: languageCode() });

/**
 * Keeps the page in the language of the settings, or else of the browser.
 * @param {() => void} draw Called once the first language is ready, and after each change.
 * @param {() => void} onReady Called after the first of those.
 */
export function followLanguage(draw, onReady) {
  const impatience = setTimeout(standIn, PATIENCE_MS);
  let hasWords = false;
  let latest = "";

  /** @param {import("../../text/index.js").Language} loaded */
  function speak(loaded) {
    clearTimeout(impatience);
    setLanguage(loaded);
    Object.assign(document.documentElement, { lang: loaded.code, dir: directionOf(loaded.code) });
    draw();
    tellWorker();
    if (!hasWords) onReady();
    hasWords = true;
  }

  async function standIn() {
    const english = !hasWords && (await loadLanguage(ENGLISH).catch(() => null));
    if (english && !hasWords) speak(english);
  }

  /**
   * @param {ReturnType<typeof pickLanguage>} language
   * @param {boolean} [again] It has failed before, and the page has said so.
   */
  async function show(language, again) {
    const loaded = await loadLanguage(language).catch(() => null);
    if (language.locale !== latest) return;
    if (loaded) return speak(loaded);
    await standIn();
    setTimeout(show, RETRY_MS, language, hasWords);
    if (hasWords && !again && language.code !== languageCode()) {
      toast(t("settings-language-failed"));
    }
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
  navigator.serviceWorker?.addEventListener("controllerchange", tellWorker);
}
