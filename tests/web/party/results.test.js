import "../words.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName, resultLines } from "../../../web/src/features/crowd/lines.js";
import { inPublic, NO_REPORTS, withAnswer } from "../../../web/src/features/crowd/reports.js";
import { memberName, stateText } from "../../../web/src/features/crowd/words.js";
import { tilesOf } from "../../../web/src/features/projector/tiles.js";
import { roundsKnown } from "../../../web/src/game/parties.js";

const solved = { rows: 4, ending: "solved", time_ms: 61_400, slips: 1 };
const player = (number, points, time_ms = 0, more = {}) => ({
  ...{ player: `p${number}`, number, name: `Name ${number}`, named: true },
  ...{ points, time_ms, rank: 1, rounds: [], ...more },
});

test("the lines have the real name, leave a missed round empty, and add their columns last", () => {
  const ana = player(1, 9, 0, { name: "Ana", twin: 2, team: 2, alias: "Calm Otter" });
  const [headings, line] = resultLines([{ ...ana, rounds: [null, solved] }], 2);
  assert.deepEqual(line.slice(0, -1), [
    ...[1, "Ana (2)", 9, null, null, null, "cracked", 4, 61],
    ...[null, 1, "Blue Blocks"],
  ]);
  assert.deepEqual(headings.slice(-3), ["Round 2 slips", "Team", "Nickname"]);
  assert.equal(line.at(-1), memberName(inPublic(ana)));
  assert.doesNotMatch(line.at(-1), /Ana|2/);
});

test("a file is named after the title and the day", () => {
  assert.equal(
    fileName("3B: ¿año/2?", new Date(2027, 0, 5, 23).getTime()),
    "pegbreak-3B-año-2-2027-01-05",
  );
});

test("the host's list takes in changes, removals and returns, and ranks everyone anew", () => {
  const places = ({ players, removed }) => [
    players.map(({ number, rank }) => `${rank}:${number}`).join(" "),
    removed.map(({ number }) => number),
  ];
  const all = [player(1, 9, 50), player(2, 9, 70), player(3, 0), player(4, 0)];
  let list = withAnswer(NO_REPORTS, { players: all, whole: true });
  assert.deepEqual(places(list), ["1:1 2:2 3:3 3:4", []]);
  list = withAnswer(list, { players: [player(4, 9, 60)], removed: [all[0]] });
  assert.deepEqual(places(list), ["1:4 2:2 3:3", [1]]);
  list = withAnswer(list, { players: [all[0]] });
  assert.deepEqual(places(list), ["1:1 2:4 3:2 4:3", []]);
  assert.deepEqual(places(withAnswer(list, { players: [all[2]], whole: true })), ["1:3", []]);
});

test("still playing never looks like failed", () => {
  const states = ["playing", "solved", "failed", "left"];
  const texts = states.map((state) => stateText({ state, rows: 3, round: 1 }));
  assert.deepEqual(texts, ["Playing", "3 rows", "Not cracked", "Left"]);
  assert.equal(stateText({ state: "playing", round: 2 }, 5), "Round 2 of 5");
});

test("a large crowd's wall keeps its proportions, and has no names", () => {
  const standings = { players: 960, finished: 340, solved: [0, 240], playing: [140, 0, 480] };
  const counts = {};
  for (const { state, rows, name } of tilesOf({ standings, round: 1 })) {
    assert.equal(name, undefined);
    counts[`${state} ${rows}`] = (counts[`${state} ${rows}`] ?? 0) + 1;
  }
  assert.deepEqual(counts, { "solved 2": 12, "playing 2": 24, "playing 0": 7, "failed 0": 5 });
});

test("boards are offered for just the rounds whose codes the viewer has", () => {
  const known = (pace, phase, round, viewer) =>
    roundsKnown({ settings: { pace, rounds: 3 }, phase, round, ...viewer });
  assert.equal(known("live", "playing", 2, { host: true }), 1);
  assert.equal(known("live", "between", 2, {}), 2);
  assert.equal(known("relaxed", "playing", 3, {}), 0);
  assert.equal(known("relaxed", "playing", 3, { host: true }), 3);
  assert.equal(known("relaxed", "playing", 2, { host: true, you: {} }), 1);
  assert.equal(known("relaxed", "playing", 3, { you: {}, code: [1] }), 3);
  assert.equal(known("relaxed", "over", 1, { you: {} }), 3);
});
