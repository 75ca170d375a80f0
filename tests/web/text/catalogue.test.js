import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { refusalText, setLanguage, t } from "../../../web/src/text/index.js";
import { LANGUAGE_CODES } from "../../../web/src/text/languages.js";

for (const language of LANGUAGE_CODES) {
  test(`keys that start alike are in one part of the catalogue, in ${language}`, async () => {
    const folder = new URL(`../../../web/src/text/${language}/`, import.meta.url);
    const homes = {};
    for (const file of readdirSync(folder).filter((name) => name !== "index.js")) {
      const [words] = Object.values(await import(new URL(file, folder)));
      for (const key of Object.keys(words)) {
        const [start] = key.split(".");
        homes[start] ??= file;
        assert.equal(file, homes[start], key);
      }
    }
  });
}

test("every refusal of the server has words of its own", () => {
  const errors = new URL("../../../server/pegbreak/common/errors.py", import.meta.url);
  const reasons = [...readFileSync(errors, "utf8").matchAll(/^ {4}([A-Z_]+) = /gm)];
  assert.ok(reasons.length > 30);
  for (const [, name] of reasons) {
    assert.notEqual(refusalText({ reason: name.toLowerCase(), message: "" }), "", name);
  }
});

test("a parameter is never read as a template", () => {
  assert.equal(t("board.hole", { hole: "{peg}", peg: "$&" }), "Hole {peg}: $&");
});

test("an unknown reason falls back on the server's words", () => {
  assert.equal(refusalText({ code: "stale", reason: "brand_new", message: "No." }), "No.");
});

test("another language brings its plurals and numbers, and falls back on English", (context) => {
  context.after(() => setLanguage("en", {}));
  setLanguage("es", { "board.rows": { one: "{count} fila", other: "{count} filas" } });
  assert.equal(t("board.rows", { count: 1 }), "1 fila");
  assert.equal(t("board.rows", { count: 46656 }), "46.656 filas");
  assert.equal(t("board.check"), "Check");
});
