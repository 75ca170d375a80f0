import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { resultsCsv } from "../../../web/src/features/party/csv.js";

const solved = { rows: 4, ending: "solved", time_ms: 61_400 };
const player = (name, rounds = [solved]) => ({ name, named: true, rank: 1, points: 9, rounds });
const nameAsRead = (name) => Papa.parse(resultsCsv([player(name)], 1, "en")).data[1][1];

test("a name in any script, or with the file's own punctuation, is read back whole", () => {
  for (const name of ["李雷", "محمد", "Zoë 🎉", 'Ann "the best", Jr; 2'])
    assert.equal(nameAsRead(name), name);
});

test("a name that a spreadsheet would run, or take for a number or a date, is marked as text", () => {
  for (const name of ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "1/2", "１２"])
    assert.equal(nameAsRead(name), `'${name}`);
});

test("the file announces UTF-8, follows the locale's separator, and leaves a missed round empty", () => {
  const csv = resultsCsv([player("Ann", [null, solved])], 2, "es");
  assert.ok(csv.startsWith("\ufeffRank;Name;Points;"));
  assert.ok(csv.endsWith("\r\n1;Ann;9;;;;cracked;4;61"));
});
