/** The languages on offer: one for each file in `web/locales`. */

import { LANGUAGES } from "./compiled/index.js";

export { LANGUAGES };
export const LANGUAGE_CODES = Object.keys(LANGUAGES);

/** Only this much of a tag is read, since some systems report tags that Intl refuses. */
const TAG = /^[a-z]{2,3}\b(-[A-Z][a-z]{3}\b)?(-(?<region>[A-Z]{2}|\d{3})\b)?/;

/** @param {string} tag Taiwan writes Chinese in another script than China does. */
function writingOf(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/**
 * The language to show, and the locale for its numbers and times. That keeps the browser's
 * region, since Mexico writes 46,656 where Spain writes 46.656.
 * @param {string} chosen A language's code, or "system".
 * @param {readonly string[]} wanted The browser's locales, the best first.
 */
export function pickLanguage(chosen, wanted, codes = LANGUAGE_CODES) {
  const offered = chosen === "system" ? codes : [chosen];
  for (const [index, text] of wanted.entries()) {
    const tag = TAG.exec(text);
    // Browsers add a bare "zh" after "zh-TW", which is no wish for another script.
    if (!tag || wanted.slice(0, index).some((other) => other.startsWith(`${tag[0]}-`))) continue;
    const code = offered.find((code) => writingOf(code) === writingOf(tag[0]));
    if (code) return { code, locale: new Intl.Locale(code, tag.groups).baseName };
  }
  return { code: offered[0], locale: offered[0] };
}
