/** Importing this gives `t` all of English, which a page would fetch in parts. */

import { partsOf } from "../../web/compileWords.js";
import { languageOf, setLanguage } from "../../web/src/text/index.js";
import { pickLanguage } from "../../web/src/text/languages.js";

export function speak(locale) {
  const choice = pickLanguage("system", [locale]);
  const { server: _, ...parts } = partsOf(choice.code);
  setLanguage(languageOf(choice, Object.values(parts).join("")));
}

speak("en");
