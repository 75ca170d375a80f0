/** Importing this gives `t` all of English, which a page would fetch in parts. */

import { partsOf } from "../../web/compileWords.js";
import { languageOf, setLanguage } from "../../web/src/text/index.js";

export function speak(locale) {
  const [code] = locale.split("-");
  const { server: _, ...parts } = partsOf(code);
  setLanguage(languageOf({ code, locale }, Object.values(parts).join("")));
}

speak("en");
