/** Cuts each catalogue into the parts that `locales/en.ftl` names, for the page and the server. */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { FluentParser, Message, Resource, ResourceComment, serialize } from "@fluent/syntax";

export const LOCALES = fileURLToPath(new URL("locales/", import.meta.url));
const COMPILED = fileURLToPath(new URL("src/text/compiled/", import.meta.url));

/** @param {string} code */
export const entriesOf = (code) =>
  new FluentParser({ withSpans: false }).parse(readFileSync(`${LOCALES}${code}.ftl`, "utf8")).body;

/** English comes first. */
export function languageCodes() {
  const files = readdirSync(LOCALES).filter((file) => file.endsWith(".ftl"));
  return [...new Set(["en", ...files.map((file) => path.basename(file, ".ftl"))])];
}

/**
 * The text of each part. A message that the language lacks, or that does not parse, is English.
 * @param {string} code
 */
export function partsOf(code, entries = entriesOf(code)) {
  const own = entries.filter((entry) => entry instanceof Message);
  const translations = new Map(own.map((message) => [message.id.name, message]));
  /** @type {Record<string, string>} */
  const parts = {};
  let names = ["first"];
  for (const entry of entriesOf("en")) {
    if (entry instanceof ResourceComment) {
      names = /^Part: (.*)/.exec(entry.content)?.[1].split(", ") ?? names;
    } else if (entry instanceof Message) {
      const { id, value } = translations.get(entry.id.name) ?? entry;
      const text = serialize(new Resource([new Message(id, value)]), {});
      for (const name of names) parts[name] = (parts[name] ?? "") + compact(text);
    }
  }
  return parts;
}

/** @param {string} message Spaces that only help a reader go. */
const compact = (message) =>
  message
    .replace(" = ", "=")
    .replace(/\{ (\$\w+) \}/g, "{$1}")
    .replace(/\n +/g, "\n ");

/**
 * @param {string} code
 * @param {string} key
 * @returns {string} The message as it is written, which must be on one line.
 */
export const plainMessage = (code, key) =>
  new RegExp(`^${key} *= *(.*)`, "m").exec(readFileSync(`${LOCALES}${code}.ftl`, "utf8"))?.[1] ??
  "";

/**
 * A file that stays as it is does not make the page reload.
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  const file = COMPILED + name;
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

/** Writes what `src/text` imports. */
export function compileWords() {
  mkdirSync(COMPILED, { recursive: true });
  const languages = languageCodes().map((code) => {
    const { server: _, ...parts } = partsOf(code);
    const files = Object.entries(parts).map(([part, text]) => {
      write(`${code}-${part}.ftl`, text);
      return `${part}: new URL("./${code}-${part}.ftl", import.meta.url)`;
    });
    const name = JSON.stringify(plainMessage(code, "language-name"));
    const byMachine = plainMessage(code, "language-translator") === "machine";
    return `"${code}": { name: ${name}, byMachine: ${byMachine}, parts: { ${files.join(", ")} } }`;
  });
  const keys = entriesOf("en").flatMap((entry) => (entry instanceof Message ? entry.id.name : []));
  const lines = [
    `/** @typedef {"${keys.join('" | "')}"} TextKey */`,
    "/** @type {Record<string, {name: string, byMachine: boolean, parts: Record<string, URL>}>} */",
    `export const LANGUAGES = { ${languages.join(", ")} };`,
  ];
  write("index.js", lines.join("\n"));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) compileWords();
