import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { parse } from "@fluent/syntax";
import { partsOf } from "../../../web/compileWords.js";
import { directionOf, isolated } from "../../../web/src/text/direction.js";
import {
  factsText,
  inMyLanguage,
  languageOf,
  listText,
  refusalText,
  setLanguage,
  t,
  timeText,
} from "../../../web/src/text/index.js";
import { pickLanguage } from "../../../web/src/text/languages.js";
import { paragraphText } from "../../../web/src/text/paragraph.js";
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
    ["system", ["pt"], "pt-BR", "pt-BR"],
    ["system", ["pt-PT", "pt"], "pt-BR", "pt-PT"],
    ["system", ["zh"], "zh-Hans", "zh-Hans"],
    ["system", ["zh-CN", "zh"], "zh-Hans", "zh-Hans-CN"],
    ["system", ["zh-SG"], "zh-Hans", "zh-Hans-SG"],
    ["system", ["zh-TW", "zh", "es"], "es", "es"],
    ["system", ["zh-Hant-CN"], "en", "en"],
    ["system", ["zh-HK", "zh-CN"], "zh-Hans", "zh-Hans-CN"],
    ["zh-Hans", ["zh-TW"], "zh-Hans", "zh-Hans"],
    ["es", ["en-US"], "es", "es"],
    ["en", ["es-ES", "en-GB"], "en", "en-GB"],
  ]) {
    const offered = ["en", "es", "pt-BR", "zh-Hans"];
    assert.deepEqual(pickLanguage(chosen, wanted, offered), { code, locale });
  }
});

test("a name keeps to its place in a sentence, a list or a line that runs the other way", () => {
  const [ali, ben] = ["علي", "Ben"].map(isolated);
  assert.equal(t("event-joined", { name: "Ben" }), "Ben joined.");
  assert.equal(t("event-joined", { name: "علي" }), `${ali} joined.`);
  assert.equal(listText(["علي", "Ben"]), `${ali}, ${ben}`);
  assert.equal(factsText(["علي", false, "Ben"]), `${ali} · ${ben}`);
  assert.equal(factsText(["Ann", "", "Ben"]), "Ann · Ben");
  assert.deepEqual(["ar", "hi", "zh-Hans"].map(directionOf), ["rtl", "ltr", "ltr"]);
});

test("digits are Latin in Egypt too, and those of a list stay apart in Chinese", () => {
  setLanguage(languageOf({ code: "ar", locale: "ar-EG" }, "board-rowInPlay = الصف { $row }"));
  assert.equal(t("board-rowInPlay", { row: 12 }), `الصف ${isolated("12")}`);
  setLanguage(languageOf({ code: "zh-Hans", locale: "zh-Hans" }));
  assert.equal(listText(["1", "2", "3"]), "1、2、3");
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

test("sentences have a space between them, except after a full-width stop", () => {
  assert.equal(paragraphText(["One.", "Two?", "Three."]), "One. Two? Three.");
  assert.equal(paragraphText(["一。", "二？", "三。"]), "一。二？三。");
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
