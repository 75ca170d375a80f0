import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "@fluent/syntax";
import { languageCodes } from "../../../web/compileWords.js";
import { faultsOf } from "./faults.js";

for (const code of languageCodes()) {
  test(`${code} has no fault`, () => assert.deepEqual(faultsOf(code), []));
}

/** `{ one: "a", other: "b" }` as a choice, whose last variant is its default. */
function choice(name, variants) {
  const lines = Object.entries(variants).map(([key, text]) => `[${key}] ${text}`);
  return `{ $${name} ->\n ${lines.with(-1, `*${lines.at(-1)}`).join("\n ")}\n}`;
}

const N = "{ $n } x";
const ROWS = choice("n", { one: "{ $n } row", other: "{ $n } rows" });
const GAME = choice("game", { duel: "A duel", other: "A game" });

test("the check finds each kind of fault, and lets a language be itself", () => {
  for (const [code, english, own, fault] of [
    ["ar", ROWS, choice("n", { zero: "o", one: "i", two: "ii", few: N, many: N, other: N })],
    ["ar", ROWS, choice("n", { one: N, two: N, few: N, many: N, other: N }), /lacks.*zero/],
    ["uk", ROWS, choice("n", { one: "i", few: N, many: N, other: N }), /show.* is 21/],
    ["fr", ROWS, choice("n", { one: "un", other: N }), /show.* is 0/],
    ["fr", ROWS, choice("n", { one: N, other: N })],
    ["de", ROWS, choice("n", { one: N, few: N, other: N }), /no form \[few/],
    ["de", ROWS, N, /must choose/],
    ["ja", ROWS, N],
    ["ja", ROWS, choice("n", { one: N, other: N }), /no form \[one/],
    ["ja", choice("n", { 0: "None", other: N }), N, /must choose/],
    ["de", GAME, choice("game", { Duell: "a", other: "b" }), /lacks \[duel.*never \[Duell/],
    ["de", "Hi { $name }", "Hallo { $nam }", /no \$nam.*show \{ \$name/],
    ["de", "Hi", "{ -brand }", /only variables/],
    ["de", "Hi", "{ oops", /not parse.*missing/],
    ["de", "Hi", "Hallo\nkey = Tag\nmore = Mehr", /twice.*no such message/],
    ["de", "Normal", "Normal"],
    ["de", "Try it again", "Try it again", /still English/],
    ["hi", "Normal", "Normal", /still English/],
    ["hi", "Mini4", "Mini4"],
  ]) {
    const [entries, model] = [own, english].map((text) => parse(`key = ${text}`, {}).body);
    assert.match(faultsOf(code, entries, model).join(" "), fault ?? /^$/, own);
  }
});
