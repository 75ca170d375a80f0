import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText } from "../../../web/src/features/review/shareText.js";
import { DEFAULT_RULES, VIOLET } from "../../../web/src/game/rules.js";
import { roomOf } from "../../../web/src/session/partyRoom.js";

const site = "https://example.org";
const rows = [
  { pegs: [5, 2, 1, 6], exact: 1, misplaced: 1 },
  { pegs: [1, 2, 3, 4], exact: 4, misplaced: 0 },
];
const solved = { rows, ending: "solved", code: [1, 2, 3, 4] };
const REPLAY = "/g/6x12-1234-5216-1234";
const over = { id: "K7QM2X", phase: "over", settings: { rules: DEFAULT_RULES } };

const pathIn = (room, board = solved) =>
  shareText(room, board, { hinted: false, site }).split(site)[1];

test("a daily result has its number, and has no replay until that ends everywhere", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-26T11:59:59Z") });
  const room = { ...over, daily: "2026-12-25" };
  assert.equal(
    shareText(room, solved, { hinted: false, site }),
    `Pegbreak #359\nCracked on row 2 of 12\n⚫⚪\n⚫⚫⚫⚫\n${site}/daily/2026-12-25`,
  );
  assert.equal(pathIn({ ...over, daily: "2026-12-26" }), "/daily/2026-12-26");
  context.mock.timers.tick(1000);
  assert.equal(pathIn(room), REPLAY);
});

test("daily codes count from 1 January 2026, and an earlier one goes by its date", () => {
  const headings = ["2025-12-31", "2026-01-01", "2026-03-30", "2029-01-01"].map(
    (daily) => shareText({ ...over, daily }, solved, { hinted: false, site }).split("\n")[0],
  );
  assert.deepEqual(headings, [
    "Pegbreak daily code · 2025-12-31",
    "Pegbreak #1",
    "Pegbreak #89",
    "Pegbreak #1097",
  ]);
});

test("a peek, hints and a late day are owned up to, and a row without clues is left out", () => {
  const waiting = { pegs: [1, 1, 1, 1], exact: null, misplaced: null };
  const board = { ...solved, rows: [rows[0], waiting], ending: "resigned", peeked: true };
  assert.equal(
    shareText({ ...over, settings: { rules: VIOLET } }, board, { hinted: true, late: true, site }),
    `Pegbreak · Violet · 4 pegs, 6 colours\nNot cracked after 1 row · peeked · with hints · played late\n🟣⚫\n${site}/g/6x12vph-1234-5216`,
  );
});

test("there is no replay while others play on, or of a code that was never seen", () => {
  assert.equal(pathIn({ ...over, phase: "playing" }), "");
  assert.equal(pathIn(over, { ...solved, code: null }), "");
  assert.equal(pathIn(over), REPLAY);
});

test("an open challenge is shared by its own link, and a party's round once it has ended", () => {
  const pathOf = (pace, phase, code) => {
    const settings = { ...over.settings, pace };
    const room = roomOf({ ...over, settings, phase, code, left_ms: null, you: { board: solved } });
    return pathIn(room, room.boards[0]);
  };
  assert.equal(pathOf("relaxed", "playing", solved.code), "/r/K7QM2X");
  assert.equal(pathOf("relaxed", "over", solved.code), REPLAY);
  assert.equal(pathOf("live", "playing", null), "");
  assert.equal(pathOf("live", "between", solved.code), REPLAY);
});
