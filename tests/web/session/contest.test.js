import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { participantName } from "../../../web/src/features/players/names.js";
import { resultText } from "../../../web/src/features/players/resultText.js";
import { contestStatus } from "../../../web/src/features/rivals/standing.js";
import { statusOf } from "../../../web/src/features/table/status.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { buildView, mainBoard, timeLeft } from "../../../web/src/session/view.js";
import { countdownText } from "../../../web/src/text/duration.js";
import { player, room } from "./fakes.js";

/** A finished race, with the rows and time of each solver, as its first player reads it. */
function verdict(efforts, winner, outcome, { reason, left = [], ending = "resigned" } = {}) {
  const [board] = room().boards;
  const order = (seat) => [left.includes(seat), ...efforts[seat]].reduce((a, b) => a * 1e6 + b, 0);
  const ahead = (seat) => efforts.filter(([rows], other) => rows && order(other) < order(seat));
  const boards = efforts.map(([rows, time_ms], breaker) => ({
    ...board,
    maker: null,
    breaker,
    ending: rows ? "solved" : ending,
    rows: Array(rows).fill({}),
    rank: rows ? ahead(breaker).length + 1 : null,
    time_ms,
  }));
  // Everyone else has left since the end.
  const seats = efforts.map((_, seat) => (seat ? null : player()));
  const results = [{ outcome, reason, seat: winner ?? undefined, rows: efforts[winner]?.[0] }];
  const view = buildView(room({ phase: "over", boards, seats, winner, results }), 0);
  const { title, detail } = contestStatus(view, mainBoard(view));
  return `${title}. ${detail}`;
}

const [slow, quick, short, none] = [
  [4, 61_250],
  [4, 9000],
  [3, 70_000],
  [0, 0],
];

test("a result says who won and why, whoever is seated now", () => {
  const solverLeft = { reason: "solvers_left", left: [1] };
  assert.equal(verdict([slow, short], 1, "fewest_rows"), "Player 2 wins. Fewest rows: 3 against 4");
  assert.match(verdict([quick, slow], 0, "least_time"), /^You win.*0:09\.0 against 1:01\.2$/);
  assert.match(verdict([quick, short, slow], 0, "least_time", { left: [1] }), /against 1:01\.2$/);
  assert.match(verdict([slow, short], 0, "only_solver", solverLeft), /^You win.*cracked it left$/);
  assert.match(verdict([none, slow], null, "draw", solverLeft), /Nobody who stayed/);
  for (const [efforts, reason, why] of [
    [none, "nobody_solved", "Nobody cracked the code"],
    [slow, "level_rows_and_time", "Level on both rows and time"],
    [slow, "level_rows", "Level on rows"],
  ]) {
    assert.equal(verdict([efforts, efforts], null, "draw", { reason }), `It’s a draw. ${why}`);
  }
});

test("a player whose clock ran out is told so, beside the result", () => {
  const late = { ending: "out_of_time" };
  assert.match(verdict([none, slow], 1, "only_solver", late), /in 4 rows. You ran out of time$/);
  assert.match(verdict([none, none], null, "draw", late), /the code. You ran out of time$/);
  assert.match(verdict([slow, none], 0, "only_solver", late), /in 4 rows$/);
});

test("a spectator is told who is ahead, by the clues alone", () => {
  function told(...racers) {
    const boards = racers.map(({ exact, ...rest }, breaker) => ({
      ...room().boards[0],
      maker: null,
      breaker,
      rows: exact.map((count) => ({ pegs: null, exact: count, misplaced: 0 })),
      ...rest,
    }));
    const seats = ["Ann", "Bob"].map((name) => player({ name, named: true }));
    const settings = { mode: "race", rules: DEFAULT_RULES };
    const view = buildView(room({ boards, seats, settings }), null);
    const { title, detail } = contestStatus(view, mainBoard(view));
    return `${title}. ${detail}`;
  }
  const [near, far] = [{ exact: [3, 1] }, { exact: [2] }];
  const cracked = { exact: [1, 4], ending: "solved", rank: 1 };
  assert.match(told(far, near), /^Bob is ahead. Best row: 3 of 4 in place$/);
  assert.match(told(near, cracked), /^Bob is ahead. Cracked in 2 rows$/);
  assert.match(told(far, { ...near, ending: "resigned" }), /is ahead. Best row: 2 of/);
  assert.match(told(near, near), /^2 players are guessing/);
});

test("a name stays with its game when its player leaves, or someone else takes the seat", () => {
  const ann = { seat: 0, name: "Ann" };
  const left = room({ seats: [null, player()], departed: [ann] });
  assert.equal(participantName(left, 0), "Ann");

  const settings = { mode: "classic", rules: DEFAULT_RULES };
  const ended = { phase: "over", settings, results: [{ players: [ann, { seat: 1 }] }] };
  function words(...seats) {
    const view = buildView(room({ ...ended, seats }, { ending: "absent" }), null);
    const { title, note } = statusOf(view, view.boards[0]);
    return [title, note];
  }
  assert.deepEqual(words(null, player()), ["Player 2 was away too long", "Ann earns 13 points."]);
  assert.deepEqual(words(player(), player({ since: 2 })), ["Player 2 was away too long", null]);
});

test("a computer keeps its number in a result when the others are freed", () => {
  const players = [1, 2].map((seat) => ({ seat, computer: "easy" }));
  const result = { outcome: "only_solver", ...players[1], rows: 3, players };
  assert.equal(resultText(result), "Computer 3 won in 3 rows");
});

test("Resign warns of rivals only while they are playing", () => {
  for (const mode of ["duel", "race"]) {
    const warnings = [{}, { ending: "left" }, { ending: "solved", rank: 1 }].map((rival) => {
      const [own] = room().boards;
      const boards = [{ ...own, maker: 1, breaker: 0, ...rival }, own];
      const view = buildView(room({ settings: { mode }, boards }), 1);
      return view.mode.resignText(view);
    });
    assert.deepEqual(warnings, [`resign-text-${mode}`, "resign-text-draw", "resign-text-last"]);
  }
});

test("a clock counts from when its view first arrived, and only while it runs", (context) => {
  const now = context.mock.method(performance, "now", () => 5000);
  const state = room();
  buildView(state, 0);
  now.mock.mockImplementation(() => 7500);
  buildView(state, 0);
  assert.equal(countdownText(timeLeft(state, { left_ms: 62_000, running: true })), "1:00");
  assert.equal(timeLeft(state, { left_ms: 62_000, running: false }), 62_000);
  assert.equal(timeLeft(state, { left_ms: 1000, running: true }), 0);
});

test("close times are shown as finely as tells them apart", () => {
  for (const [time, other, text] of [
    [1610, 1700, "0:01.6 against 0:01.7"],
    [1610, 1690, "0:01.61 against 0:01.69"],
    [1004, 1005, "0:01.004 against 0:01.005"],
  ]) {
    const efforts = [time, other].map((ms) => [4, ms]);
    assert.equal(verdict(efforts, 0, "least_time"), `You win. Level on rows, but faster: ${text}`);
  }
});
