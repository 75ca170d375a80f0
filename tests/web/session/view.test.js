import assert from "node:assert/strict";
import { test } from "node:test";
import { buildView, isMyTurn, madeByComputer } from "../../../web/src/session/view.js";
import { player, room } from "./fakes.js";

function allowed(state, seat) {
  const { boards, mayTakeSeat, mayFreeSeats } = buildView(state, seat);
  const seating = [mayTakeSeat && "sit", ...mayFreeSeats.map((other) => `free_${other}`)];
  return [...boards[0].may, ...seating].filter(Boolean).join(" ");
}

const over = { phase: "over" };
const setting = { phase: "setting", code_set: false };
const solved = { phase: "solved", ending: "solved", rows: [{}] };

// What the maker (who is the host), the breaker and a spectator may do.
const CASES = {
  "no breaker yet": [
    room({ phase: "waiting", seats: [player(), null] }, setting),
    "set_code",
    "",
    "sit",
  ],
  setting: [room({}, setting), "set_code resign free_1", "resign", ""],
  guessing: [room({}, { rows: [{}] }), "resign", "guess move_shield resign", ""],
  clues: [room({}, { phase: "clues", rows: [{}] }), "give_clues resign", "move_shield resign", ""],
  over: [
    room({ ...over, seats: [player(), player({ ready: true })] }, solved),
    "next free_1",
    "",
    "",
  ],
};

for (const [name, [state, ...expected]] of Object.entries(CASES)) {
  test(`what each viewer may do: ${name}`, () => {
    assert.deepEqual(
      [0, 1, null].map((seat) => allowed(state, seat)),
      expected,
    );
  });
}

test("someone who sat down at a finished game has no role in it", () => {
  const state = room({ ...over, seats: [player(), player({ since: 2 })] }, solved);
  assert.equal(buildView(state, 1).boards[0].role, "spectator");
});

test("it is one player's turn at a time", () => {
  const turns = (state) => [0, 1, null].map((seat) => isMyTurn(buildView(state, seat)));
  assert.deepEqual(turns(room()), [false, true, false]);
  assert.deepEqual(turns(room({}, { phase: "clues" })), [true, false, false]);
});

test("a free seat is not offered when the next game has no place for it", () => {
  const seats = [player(), player(), null];
  const race = room({ ...over, settings: { mode: "race" }, seats }, solved);
  assert.equal(buildView(race, null).mayTakeSeat, true);
  assert.equal(buildView({ ...race, next_settings: { mode: "duel" } }, null).mayTakeSeat, false);
});

test("a daily room has no peeking, no next game and nothing to change", () => {
  const daily = { daily: "2026-12-25" };
  assert.equal(allowed(room(daily, { rows: [{}] }), 1), "guess resign");
  const { boards, mayList, mayConfigure } = buildView(room({ ...daily, ...over }, solved), 0);
  assert.deepEqual([boards[0].may, mayList, mayConfigure], [[], false, false]);
});

test("only the host adds a computer, and only to a free seat between games", () => {
  const free = { seats: [player(), null] };
  const mayAdd = (state, seat) => buildView(room(state), seat).mayAddComputer;
  assert.equal(mayAdd({ ...over, ...free }, 0), true);
  assert.deepEqual(
    [mayAdd({ ...over, ...free }, null), mayAdd(over, 0), mayAdd(free, 0)],
    [false, false, false],
  );
});

test("a code is the computer's unless a person made it, whoever has that seat now", () => {
  const computers = (state) => madeByComputer(state, state.boards[0]);
  const makerIs = (maker) => room({ seats: [maker, player()] });
  assert.equal(computers(room({}, { maker: null })), true);
  assert.equal(computers(makerIs(player({ computer: "easy" }))), true);
  assert.equal(computers(makerIs(player())), false);
  assert.equal(computers(makerIs(player({ computer: "easy", since: 2 }))), false);
});
