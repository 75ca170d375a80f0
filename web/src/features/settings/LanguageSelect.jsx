import "./languageSelect.css";
import { prefer, preferences } from "../../device/preferences.js";
import { t } from "../../text/index.js";
import { LANGUAGE_CODES, LANGUAGES, pickLanguage } from "../../text/languages.js";
import { useStored } from "../../ui/hooks.js";

const GLOBE = "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18";

/** @param {string} chosen */
const codeOf = (chosen) => pickLanguage(chosen, navigator.languages).code;

/** @param {string} code Whoever goes back to the browser's language follows the browser again. */
const choose = (code) => prefer({ language: code === codeOf("system") ? "system" : code });

/** It can be found and used by someone who cannot read the page. */
export function LanguageSelect() {
  const current = codeOf(useStored(preferences).language);
  return (
    <div class="language">
      <label>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={GLOBE} />
        </svg>
        <select
          aria-label={t("settings-language")}
          translate={false}
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {LANGUAGE_CODES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGES[code].name}
            </option>
          ))}
        </select>
      </label>
      {LANGUAGES[current].byMachine && <small>{t("settings-language-machine")}</small>}
    </div>
  );
}
