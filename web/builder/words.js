/** Builds into the entry only the English that its code can ask for. Other words are files. */

import { readdir } from "node:fs/promises";
import path from "node:path";
import { LANGUAGE_CODES } from "../src/text/languages.js";
import { buildOne, DOOR, ENTRY, WEB } from "./bundle.js";
import { wordsUsed } from "./wordsUsed.js";

/** @import { Plugin } from "esbuild" */
/** @typedef {Record<string, unknown>} Words */

const TEXT = path.join(WEB, "src/text");

/**
 * Bundled first, since Node would not read a file again when it has changed.
 * @param {string} code
 * @returns {Promise<Words>}
 */
async function catalogueOf(code) {
  const { text } = await buildOne({ entryPoints: [`src/text/${code}/index.js`], format: "esm" });
  return (await import(`data:text/javascript,${encodeURIComponent(text)}`))[code];
}

/** @returns {Promise<Record<string, Words>>} By language. */
export async function readCatalogues() {
  const read = LANGUAGE_CODES.map(async (code) => [code, await catalogueOf(code)]);
  return Object.fromEntries(await Promise.all(read));
}

/**
 * Stands in for the English catalogue.
 * @param {() => Promise<Words>} words
 * @returns {Plugin}
 */
export const builtInEnglish = (words) => ({
  name: "built-in-english",
  setup(build) {
    build.onLoad({ filter: /text[\\/]en[\\/]index\.js$/ }, async () => ({
      contents: `export const en = ${JSON.stringify(await words())};`,
      watchFiles: (await readdir(TEXT, { recursive: true })).map((name) => path.join(TEXT, name)),
    }));
  },
});

/** @type {Plugin} */
const WITHOUT_LAZY_PARTS = {
  name: "without-lazy-parts",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : null,
    );
  },
};

/**
 * The code that starts with this source, and the keys that it can ask for.
 * @param {string} source
 */
async function keysOf(source) {
  const { text } = await buildOne({
    entryPoints: [source],
    format: "esm",
    loader: { ".css": "empty" },
    plugins: [WITHOUT_LAZY_PARTS, builtInEnglish(async () => ({}))],
  });
  return { text, keys: wordsUsed(text, Object.keys(await catalogueOf("en"))) };
}

/** The keys that the code of a first visit can ask for. */
async function firstKeys() {
  const { text, keys } = await keysOf(ENTRY);
  // Only lazy code hears the server refuse. The rest spells out each reason that it can give.
  const isServers = (/** @type {string} */ key) =>
    key.startsWith("error.") && !new RegExp(`["\`.]${key.slice("error.".length)}["\`]`).test(text);
  return keys.filter((key) => !isServers(key));
}

/**
 * Each language in three parts: `es-first`, `es-door` for a room's welcome card, and `es-later`. The
 * first English is built in, and the other first parts follow its order, which spares them their keys.
 * @returns {Promise<{builtIn: Words, files: Record<string, Words | unknown[]>}>}
 */
export async function splitWords() {
  const catalogues = await readCatalogues();
  const first = await firstKeys();
  const door = (await keysOf(DOOR)).keys.filter((key) => !first.includes(key));
  const later = Object.keys(catalogues.en).filter((key) => ![...first, ...door].includes(key));
  /** @type {(words: Words, keys: string[]) => Words} */
  const pick = (words, keys) => Object.fromEntries(keys.map((key) => [key, words[key]]));
  const files = Object.entries(catalogues).flatMap(([code, words]) => [
    ...(code === "en" ? [] : [[`${code}-first`, first.map((key) => words[key])]]),
    [`${code}-door`, pick(words, door)],
    [`${code}-later`, pick(words, later)],
  ]);
  return { builtIn: pick(catalogues.en, first), files: Object.fromEntries(files) };
}
