/** The message catalogue. Another language is laid over English. */

import { en } from "./en/index.js";
import { fetchWords } from "./fetchWords.js";

/** @import { Refusal } from "../game/types.js" */

/** @typedef {keyof typeof en} TextKey */
/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} Plural */
/** @typedef {Record<TextKey, string | Plural>} Catalogue */
/** @typedef {Record<string, string | number>} Params */

/**
 * @param {string} locale
 * @param {Catalogue} messages
 */
function languageOf(locale, messages) {
  return {
    locale,
    messages,
    parts: new Set(),
    plurals: new Intl.PluralRules(locale),
    numbers: new Intl.NumberFormat(locale),
    lists: new Intl.ListFormat(locale, { type: "unit", style: "short" }),
  };
}

let language = languageOf("en", { ...en });

/**
 * Switches to a catalogue that the caller has loaded. What it lacks stays English.
 * @param {string} locale
 * @param {Partial<Catalogue>} messages
 */
export function setLanguage(locale, messages) {
  language = languageOf(locale, { ...en, ...messages });
}

/** @typedef {"door" | "later"} Part The build keeps the words of lazy code in files of their own. */

/** @type {Set<Part>} */
const wanted = new Set();

/**
 * As much of a language as the page has needed so far.
 * @param {string} code
 */
export async function wordsOf(code) {
  // These come without their keys, in the order of the built-in English.
  const messages = Object.values(await fetchWords(code, "first"));
  const keys = Object.keys(en);
  const words = Object.fromEntries(messages.map((message, index) => [keys[index], message]));
  for (const part of wanted) Object.assign(words, await fetchWords(code, part));
  return words;
}

/** @param {Part} part It is added to the language in use, even if that changes meanwhile. */
export async function addWords(part) {
  wanted.add(part);
  for (let asked = language; !asked.parts.has(part); asked = language) {
    Object.assign(asked.messages, await fetchWords(asked.locale.split("-")[0], part));
    asked.parts.add(part);
  }
}

/**
 * A message with its {placeholders} filled in. `count` chooses among plural forms.
 * @param {TextKey} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const message = language.messages[key];
  const template =
    typeof message === "string"
      ? message
      : (message[language.plurals.select(Number(params.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = params[name] ?? placeholder;
    return typeof value === "number" ? language.numbers.format(value) : value;
  });
}

/** @param {string[]} items */
export function listText(items) {
  return language.lists.format(items);
}

/** @param {number} moment Milliseconds since 1970, told by the device's own clock. */
export function timeText(moment) {
  return new Date(moment).toLocaleTimeString(language.locale, { timeStyle: "short" });
}

/** The language that dates and numbers are written in. */
export const locale = () => language.locale;

/**
 * Why a command was refused: the catalogue's `error.<reason>`, or else the server's own words.
 * @param {Refusal} refusal
 */
export function refusalText({ reason, message }) {
  const key = `error.${reason}`;
  return key in language.messages ? t(/** @type {TextKey} */ (key)) : message;
}
