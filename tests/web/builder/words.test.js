// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { splitWords } from "../../../web/builder/words.js";
import { wordsUsed } from "../../../web/builder/wordsUsed.js";
import { en } from "../../../web/src/text/en/index.js";

test("a key is used however a script puts it together", () => {
  const keys = ["a.x", "a.x.y", "b.x", "c.x"];
  for (const [script, used] of [
    ['t("a.x")', ["a.x"]],
    ["t(`a.${k}`)", ["a.x", "a.x.y"]],
    ['t("b." + k)', ["b.x"]],
    ['t(`${k ? "b" : "c"}.${n}`)', ["b.x", "c.x"]],
    ['k = "a.x"; t(`${k}.${n}`)', ["a.x", "a.x.y"]],
    ['f("a", `${k}`)', []],
  ]) {
    assert.deepEqual(wordsUsed(script, keys), used, script);
  }
});

test("no key is made from a first word that the build cannot see", () => {
  const folder = new URL("../../../web/src/", import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.jsx?$/.test(name));
  const source = names.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  // In this one, the variable holds the start of a key, dot and all.
  assert.deepEqual(source.match(/`\$\{[\w.]+\}\.[\w$][^`]*`/g), ["`${text}.${scoring}`"]);
});

test("every English word is built in or comes later", async () => {
  const { builtIn: first, files } = await splitWords();
  const { "en-door": door, "en-later": later } = files;
  assert.deepEqual({ ...first, ...door, ...later }, en);
  assert.ok("page.offlineText" in first && "noRoom.title" in door && "learn.title" in later);
  assert.ok("error.not_the_maker" in first && "error.link_gone" in door);
});
