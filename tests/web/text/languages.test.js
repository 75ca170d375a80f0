import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { parse } from "@fluent/syntax";
import { partsOf } from "../../../web/compileWords.js";
import {
  inMyLanguage,
  languageOf,
  refusalText,
  setLanguage,
  t,
  timeText,
} from "../../../web/src/text/index.js";
import { pickLanguage } from "../../../web/src/text/languages.js";
import { speak } from "../words.js";

afterEach(() => speak("en"));

test("the language is the chosen one, or the browser's first that is on offer", () => {
  for (const [chosen, wanted, code, locale] of [
    ["system", ["fr-FR", "es-MX", "en"], "es", "es-MX"],
    ["system", ["en-GB", "es"], "en", "en-GB"],
    ["system", ["es-419"], "es", "es-419"],
    ["system", ["en-US@posix"], "en", "en-US"],
    ["system", ["est", "", "de", "spanish"], "en", "en"],
    ["system", [], "en", "en"],
    ["system", ["zh-TW"], "zh-Hant", "zh-Hant-TW"],
    ["system", ["zh-Hant-CN"], "zh-Hant", "zh-Hant-CN"],
    ["system", ["zh-SG"], "zh", "zh-SG"],
    ["es", ["en-US"], "es", "es"],
    ["en", ["es-ES", "en-GB"], "en", "en-GB"],
  ]) {
    assert.deepEqual(pickLanguage(chosen, wanted, ["en", "es", "zh", "zh-Hant"]), { code, locale });
  }
});

test("numbers, plurals and times follow the locale", () => {
  const evening = new Date(2030, 0, 1, 19, 5).getTime();
  assert.match(timeText(evening), /^7:05\sPM$/);
  speak("es-ES");
  assert.equal(timeText(evening), "19:05");
  assert.equal(t("hints-left", { count: 1 }), "Queda 1 código");
  assert.equal(t("hints-left", { count: 46656 }), "Quedan 46.656 códigos");
  speak("es-MX");
  assert.equal(t("hints-left", { count: 46656 }), "Quedan 46,656 códigos");
});

test("a message that a language lacks, or has broken, is English", () => {
  const { first } = partsOf("pl", parse("board-name = Plansza\nboard-check = { oops", {}).body);
  setLanguage(languageOf({ code: "pl", locale: "pl" }, first));
  assert.deepEqual(
    [t("board-name"), t("board-check"), t("board-pin")],
    ["Plansza", "Check", "Pin"],
  );
});

test("a message that is nowhere is logged, and the page goes on", (context) => {
  const { mock } = context.mock.method(console, "error", () => {});
  assert.equal(t("no-such-message"), "no-such-message");
  assert.equal(mock.callCount(), 1);
});

test("a variable is never read as a template", () => {
  assert.equal(t("board-hole", { hole: "{$peg}", peg: "$&" }), "Hole {$peg}: $&");
});

test("an unknown reason falls back on the server's words", () => {
  assert.equal(refusalText({ code: "stale", reason: "brand_new", message: "No." }), "No.");
});

test("a link names its sender's language, unless that is English or the link is private", () => {
  const paths = ["", "/r/K7QM2X", "/r/K7QM2X?watch", "/link#ABC"];
  assert.deepEqual(paths.map(inMyLanguage), paths);
  speak("es-MX");
  const named = ["/?lang=es", "/r/K7QM2X?lang=es", "/r/K7QM2X?watch&lang=es", "/link#ABC"];
  assert.deepEqual(paths.map(inMyLanguage), named);
});
