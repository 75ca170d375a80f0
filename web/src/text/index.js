/** The words of the page, from the Fluent catalogues in `web/locales`. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "./compiled/index.js";
import { isolated, withNeededMarks } from "./direction.js";

/** @import { Refusal } from "../game/types.js" */

/** @typedef {import("./compiled/index.js").TextKey} TextKey */
/** @typedef {Record<string, string | number>} Params */
/** @typedef {"first" | "entrance" | "later"} Part Each is a section of `en.ftl`, and a file to fetch. */
/** @typedef {ReturnType<typeof languageOf>} Language */

/**
 * @param {{code: string, locale: string}} choice
 * @param {string} [source] Its messages so far.
 */
export function languageOf({ code, locale: regional }, source = "") {
  // Rows, keys and IDs have Latin digits, and the daily code has Gregorian months, in any region.
  const locale = `${regional}-u-ca-gregory-nu-latn`;
  const bundle = new FluentBundle(locale);
  bundle.addResource(new FluentResource(source));
  let lists = new Intl.ListFormat(locale, { type: "unit", style: "short" });
  // Chinese and Japanese put no comma between units.
  if (/^a ?b$/.test(lists.format(["a", "b"]))) {
    lists = new Intl.ListFormat(locale, { style: "narrow" });
  }
  return { code, locale, bundle, lists, parts: new Set() };
}

let language = languageOf({ code: "en", locale: "en" });

/** @param {Language} loaded */
export function setLanguage(loaded) {
  language = loaded;
}

/** @type {Set<Part>} Those that the page has needed so far. */
const wanted = new Set(["first"]);

/**
 * Words are data and not a module, because a browser may never try a failed import again.
 * @param {Language} into
 * @param {Part} part
 */
async function fetchPart({ code, bundle, parts }, part) {
  const address = LANGUAGES[code].parts[part];
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  bundle.addResource(new FluentResource(await response.text()));
  parts.add(part);
}

/** @param {{code: string, locale: string}} choice */
export async function loadLanguage(choice) {
  const loading = languageOf(choice);
  // More may be wanted by the time that these have come.
  while (loading.parts.size < wanted.size) {
    const missing = [...wanted].filter((part) => !loading.parts.has(part));
    await Promise.all(missing.map((part) => fetchPart(loading, part)));
  }
  return loading;
}

/** @param {Part} part It is added to the language in use, even if that changes meanwhile. */
export async function addWords(part) {
  wanted.add(part);
  while (!language.parts.has(part)) await fetchPart(language, part);
}

/**
 * A message with its variables filled in. A fault in it is logged, and the page goes on.
 * @param {TextKey} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params) {
  const pattern = language.bundle.getMessage(key)?.value;
  const faults = pattern ? [] : [new Error("It has not been loaded.")];
  const text = language.bundle.formatPattern(pattern ?? key, params, faults);
  if (faults.length > 0) console.error(`The message ${key}: ${faults.join(" ")}`);
  return withNeededMarks(text);
}

/**
 * The message `key-variant` if the catalogue has one, or else `key`.
 * @param {TextKey} key
 * @param {string} variant
 */
export function variantOf(key, variant) {
  const special = `${key}-${variant}`;
  return language.bundle.hasMessage(special) ? /** @type {TextKey} */ (special) : key;
}

/** @param {string[]} items */
export function listText(items) {
  return withNeededMarks(language.lists.format(items.map(isolated)));
}

/** @param {(string | false | null | undefined)[]} facts Short ones on a line, such as a name and a date. */
export const factsText = (facts) =>
  withNeededMarks(facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(" · "));

/** @param {string[]} sentences Each whole, but without its full stop. */
export const sentencesText = (sentences) =>
  sentences.reduce((first, second) => (first ? t("ui-sentences", { first, second }) : second), "");

/** @param {number} moment Milliseconds since 1970, told by the device's own clock. */
export function timeText(moment) {
  return new Date(moment).toLocaleTimeString(language.locale, { timeStyle: "short" });
}

/** The language that dates and numbers are written in. */
export const locale = () => language.locale;

/** The name of the catalogue in use, such as `pt-BR`. */
export const languageCode = () => language.code;

/**
 * A path to send to someone. A chat then shows its preview in the sender's language.
 * @param {string} path
 */
export function inMyLanguage(path) {
  if (language.code === "en" || path.includes("#")) return path;
  return `${path || "/"}${path.includes("?") ? "&" : "?"}lang=${language.code}`;
}

/**
 * Why a command was refused: the catalogue's `error-<reason>`, or else the server's own words.
 * @param {Refusal} refusal
 */
export function refusalText({ reason, message }) {
  const key = `error-${reason}`;
  return language.bundle.hasMessage(key) ? t(/** @type {TextKey} */ (key)) : message;
}
