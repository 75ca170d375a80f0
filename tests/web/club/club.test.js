import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { initialsOf, lookOf } from "../../../web/src/features/club/marks.js";
import { addDays } from "../../../web/src/game/days.js";
import { askReport, spreadsheetOf } from "../../../web/src/routes/club/report.js";
import { daysOf, monthOf, piecesOf, weekOf } from "../../../web/src/routes/club/spans.js";
import { askTable, winnersOf } from "../../../web/src/routes/club/tables.js";
import { namesAmong, namesText, weekText } from "../../../web/src/routes/club/words.js";
import { clubPath, parseClubId } from "../../../web/src/session/clubId.js";
import { transferSecretIn } from "../../../web/src/session/roomId.js";

const who = (number, name) => ({ member: `m${number}`, name: name ?? "", named: Boolean(name) });
const [ANA, BEN, CY] = [who(1, "Ana"), who(2, "Ben"), who(3, "Cy")];
const nameOf = namesAmong([]);

test("weeks run from Monday, and months are whole, in any time zone", () => {
  for (const zone of ["Pacific/Kiritimati", "America/Los_Angeles"]) {
    process.env.TZ = zone;
    for (const day of daysOf({ from: "2027-12-01", to: "2028-04-10" })) {
      const [week, month] = [daysOf(weekOf(day)), daysOf(monthOf(day))];
      assert.ok(week.length === 7 && week.includes(day) && new Date(week[0]).getUTCDay() === 1);
      const around = daysOf({ from: addDays(day, -40), to: addDays(day, 40) });
      assert.deepEqual(
        month,
        around.filter((one) => one.startsWith(day.slice(0, 7))),
      );
    }
  }
});

test("a long span is cut into pieces that hold each day once", () => {
  for (const length of [1, 400, 401, 800, 1099]) {
    const span = { from: "2026-12-29", to: addDays("2026-12-29", length - 1) };
    const pieces = piecesOf(span).map(daysOf);
    assert.equal(pieces.length, Math.ceil(length / 400));
    assert.ok(pieces.every((days) => days.length <= 400));
    assert.deepEqual(pieces.flat(), daysOf(span));
  }
});

test("all time adds its pieces up and ranks them anew, unless the table is hidden", async () => {
  const line = (one, points, rank) => ({ ...one, played: 1, points, rank });
  const over = async (...tables) => {
    const ask = async () => ({ ok: true, table: tables.shift() });
    return (await askTable(ask, { from: "2026-01-01", to: "2027-03-01" })).table;
  };
  const table = await over(
    [line(ANA, 9, 1), line(BEN, 5, 2), line(CY, 1, 3)],
    [line(CY, 8, 1), line(BEN, 3, 2), line(ANA, 0, 3)],
  );
  assert.deepEqual(
    table.map(({ name, played, points, rank }) => [name, played, points, rank]),
    [
      ["Cy", 2, 9, 1],
      ["Ana", 2, 9, 1],
      ["Ben", 2, 8, 3],
    ],
  );
  assert.equal(namesText(winnersOf(table).map(nameOf)), "Cy and Ana");
  assert.deepEqual(winnersOf(await over([line(ANA, 9, null)], [line(ANA, 1, null)])), []);
  assert.deepEqual(winnersOf([line(ANA, 0, 1)]), []);
});

test("the week as text has those who played: the first ten, and the sender", () => {
  const about = { heading: "Us", days: 3, you: "m13", nameOf, link: "LINK" };
  const table = [
    { ...ANA, played: 3, points: 22, rank: 1, days: [9, 7, 6, null] },
    { ...who(2), played: 1, points: 0, rank: 2, days: [null, 0, null, null] },
    { ...CY, played: 0, points: 0, rank: 2, days: [null, null, null, null] },
  ];
  assert.equal(weekText(table, about), "Us\n🟩🟨🟧 🥇 Ana · 22\n⬜🟥⬜ 2. Player 2 · 0\nLINK");
  const crowd = Array.from({ length: 14 }, (_, at) => ({
    ...table[0],
    ...who(at + 1),
    rank: at + 1,
  }));
  assert.deepEqual(weekText(crowd, about).split("\n").slice(10), [
    "🟩🟨🟧 10. Player 10 · 22",
    "🟩🟨🟧 13. Player 13 · 22",
    "3 others",
    "LINK",
  ]);
});

test("a report joins its pages and spans, with a column for each thing that was set or played", async () => {
  process.env.TZ = "UTC";
  const party = { party: "K7QM2X", title: "Logic", at: Date.parse("2026-01-02T09:00Z") };
  const twin = who(2, "Ana");
  const played = {
    m1: { "2026-01-03": [9, 0], "2027-02-05": [4, 2] },
    m2: { "2026-01-01": [0, 5] },
  };
  async function ask(_, { after, ...span }) {
    const [one, parties] = [after ? twin : ANA, span.from === "2026-01-01" ? [party] : []];
    const days = daysOf(span).map((day) => played[one.member][day] ?? null);
    const line = { ...one, days, parties: parties.map(() => (after ? [20, 1] : null)) };
    return { ok: true, parties, report: [line], next: after ? null : 1 };
  }
  const report = await askReport(ask, { from: "2026-01-01", to: "2027-03-01" });
  const columns = [
    "Daily code 2026-01-01",
    "Logic 2026-01-02",
    "Daily code 2026-01-03",
    "Daily code 2027-02-05",
  ];
  assert.deepEqual(spreadsheetOf(report, namesAmong([ANA, twin])), [
    [
      "Name",
      "Played",
      "Points",
      "Slips",
      ...columns.flatMap((it) => [`${it}: points`, `${it}: slips`]),
    ],
    ["Ana", 2, 13, 2, null, null, null, null, 9, 0, 4, 2],
    ["Ana (2)", 2, 20, 6, 0, 5, 20, 1, null, null, null, null],
  ]);
});

test("a player's first eight clubs all look different, and a new one changes none", () => {
  for (let seed = 0; seed < 50; seed++) {
    const joined = Array.from({ length: 20 }, (_, at) => `CLUB${seed}X${at}`);
    const looks = joined.map((id) => lookOf(id, joined));
    assert.equal(new Set(looks.slice(0, 8)).size, 8);
    assert.deepEqual(
      joined.map((id, at) => lookOf(id, joined.slice(0, at))),
      looks,
    );
  }
});

test("a mark has what differs between a teacher's titles", () => {
  const marks = {
    "Maths 7B": "7B",
    "10C science": "10C",
    "Period 3": "P3",
    "Year 7 Blue": "7B",
    "2º ESO": "2º",
    "The Okafors": "O",
    "Chess club 2026": "Cc",
    "Foxes 🦊": "🦊",
    家族: "家",
    "!!!": "!",
    "": "",
  };
  for (const [title, mark] of Object.entries(marks)) assert.equal(initialsOf(title), mark, title);
});

test("a club's code and links are read as people type and paste them", () => {
  for (const text of [
    " k7qm-2xbc ",
    "Ｋ７ＱＭ ２ＸＢＣ",
    "Join (https://a.test/c/k7qm2xbc?lang=es).",
    "/c/K7QM%202XBC/",
  ])
    assert.equal(parseClubId(text), "K7QM2XBC", text);
  for (const text of ["K7QM2X", "K7QM2XB0", "/c/K7QM2XBCD", "/r/K7QM2X", "/c/"])
    assert.equal(parseClubId(text), null, text);
  assert.equal(transferSecretIn(`Here: ${clubPath("K7QM2XBC", "a1b2")}.`, "member"), "a1b2");
});
