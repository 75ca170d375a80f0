import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { csvText } from "../../../web/src/features/file/csv.js";

const asRead = (name, locale = "en") =>
  Papa.parse(
    csvText(
      [
        ["Rank", "Name"],
        [1, name],
      ],
      { locale, timeZone: "UTC" },
    ),
  ).data[1][1];

test("a name is read back as it was typed, in any script and with the file's own punctuation", () => {
  const names = [
    "李雷",
    "محمد",
    "Zoë 🎉",
    'Ann "the best", Jr; 2',
    "3B Ana",
    "50 Cent",
    "May",
    "R2",
  ];
  for (const name of names) assert.equal(asRead(name), name);
});

test("a name that a spreadsheet would run, or take for a number or a date, is marked as text", () => {
  const formulas = ["=1+1", "+1", "-A1", "@SUM(A1)", "＝A1"];
  for (const name of [...formulas, "007", "1/2", "１２", "1e5", "3 PM", "May 3", "3-Sep"])
    assert.equal(asRead(name), `'${name}`);
  assert.equal(asRead("3 mayo", "es"), "'3 mayo");
});

test("the file announces UTF-8, and has the separator of the region's spreadsheets", () => {
  for (const [locale, timeZone, separator] of [
    ["en-GB", "Europe/London", ","],
    ["es", "Europe/Madrid", ";"],
    ["es-MX", "UTC", ","],
    ["de-CH", "Europe/Zurich", ";"],
    ["es-419", "America/Bogota", ";"],
    ["es-419", "America/Argentina/Buenos_Aires", ";"],
    ["es-419", "UTC", ";"],
    ["es-419", "America/Mexico_City", ","],
  ]) {
    const text = csvText([["a", null, 1]], { locale, timeZone });
    assert.equal(text, `\ufeffa${separator}${separator}1`, `${locale} ${timeZone}`);
  }
});
