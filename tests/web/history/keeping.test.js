import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { openSeatIn, unfiled } from "../../../web/src/device/unfiled.js";
import { parseEntry } from "../../../web/src/game/entry.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { noteRoom } from "../../../web/src/session/keeping.js";
import { settle } from "../../../web/src/session/missed.js";
import { player, refusal, room } from "../session/fakes.js";

const CODE = [1, 2, 3, 4];
const MISS = { pegs: [1, 1, 2, 2], exact: 1, misplaced: 1 };
const HIT = { pegs: CODE, exact: 4, misplaced: 0 };
const seats = [player({ name: "Fox" }), player({ name: "Owl" })];
const settings = { mode: "classic", rules: DEFAULT_RULES };
const playing = (changes) => room({ settings, seats, ...changes }, { rows: [MISS] });
const over = (changes, board) =>
  room(
    { settings, seats, phase: "over", ...changes },
    { code: CODE, rows: [MISS, HIT], ending: "solved", ...board },
  );

const look = (answer) => settle(openSeatIn("K7QM2X"), { ok: true, seat: null, ...answer });

function assertKept(...expected) {
  const kept = unfiled.get().ended.map(parseEntry);
  assert.equal(kept.length, expected.length);
  for (const [index, facts] of expected.entries())
    assert.deepEqual(kept[index], { ...kept[index], ...facts });
}

beforeEach(() => unfiled.set({ open: [], ended: [], seen: [] }));

test("a game is kept once for each side, when it is over", () => {
  noteRoom(playing(), 1);
  assertKept();
  for (const seat of [1, 1, 0]) noteRoom(over(), seat);
  const game = { kind: "room", code: "1234", guesses: ["1122", "1234"] };
  assertKept(
    { ...game, role: "maker", opponent: "Owl" },
    { ...game, role: "breaker", opponent: "Fox" },
  );
  assert.deepEqual(unfiled.get().open, []);
});

test("an opponent who left keeps their name, and one who sat down later has no game", () => {
  const results = [{ players: [{ seat: 0, name: "Fox" }, { seat: 1 }] }];
  noteRoom(over({ seats: [null, seats[1]], results }, { ending: "maker_left", rows: [MISS] }), 1);
  noteRoom(over({ seats: [player({ since: 2 }), seats[1]] }), 0);
  assertKept({ opponent: "Fox", ending: "maker_left" });
});

test("a duel is one game, with its outcome", () => {
  const [theirs] = over().boards;
  const boards = [{ ...theirs, maker: 1, breaker: 0, rows: [HIT] }, theirs];
  noteRoom(over({ settings: { ...settings, mode: "duel" }, boards, winner: 0 }), 0);
  assertKept({ role: "breaker", outcome: "won", guesses: ["1234"], opponent: "Owl" });
});

test("a game that began and ended while away is found, also if the seat was claimed", () => {
  noteRoom(over({ seats: [seats[0], player({ ready: true })] }), 1);
  look({ room: over(), seat: 1 });
  look({ room: playing({ game: 2 }), seat: 1 });
  assertKept({ ending: "solved" });
  look({
    room: over({ game: 2, seats: [seats[0], null] }, { ending: "absent", rows: [] }),
    lost: "claimed",
  });
  assertKept({ ending: "absent" }, { ending: "solved" });
});

test("whoever took a freed seat played a game that is not ours", () => {
  noteRoom(room({ settings, seats, phase: "waiting" }), 1);
  look({ room: over(), lost: "freed" });
  assertKept();
  assert.deepEqual(unfiled.get().open, []);
});

test("what was seen is kept when the room has moved on, but not when it is out of reach", () => {
  noteRoom(playing({ settings: { ...settings, mode: "race" } }), 1);
  look(refusal("unavailable"));
  assertKept();
  look({ room: playing({ game: 2, results: [{ game: 1, mode: "race", seat: 0 }] }), seat: 1 });
  assertKept({ ending: "unseen", outcome: "lost", guesses: ["1122"], clues: ["11"] });
});

test("a daily game whose seat moved on is kept once its pegs can be had", () => {
  const daily = { daily: "2026-12-25", seats: [player()] };
  const own = { maker: null, breaker: 0 };
  noteRoom(room({ settings, ...daily }, { ...own, rows: [MISS] }), 0);
  const rows = [MISS, HIT].map((row) => ({ ...row, pegs: null }));
  look({ lost: "moved", room: over(daily, { ...own, code: null, rows }) });
  assertKept();
  look({ lost: "moved", room: over(daily, { ...own, shield: "open" }) });
  assertKept({ code: "1234", guesses: ["1122", "1234"] });
});
