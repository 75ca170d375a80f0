import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { CHALLENGE_MS, challengeOf } from "../../../web/src/device/challenges.js";
import { deleteHosted, hostedParties, playersOf } from "../../../web/src/device/hosted.js";
import { keepSetup, NEW_SETUP, setups } from "../../../web/src/device/setups.js";
import { addValues, setValue, values } from "../../../web/src/device/values.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";

const STORED = JSON.parse(readFileSync(new URL("values-1.json", import.meta.url), "utf8"));
const { used, ...WEEK } = STORED["setup/1"];

beforeEach(() => {
  values.remove();
  addValues(Object.entries(STORED));
});

test("a stored set-up opens whole, and damaged ones are passed over", () => {
  const impossible = { ...WEEK, settings: { rules: { ...DEFAULT_RULES, pegs: 99 } } };
  addValues([7, {}, { ...WEEK, codes: 1 }, impossible].map((bad, at) => [`setup/bad${at}`, bad]));
  assert.deepEqual(setups.get(), [WEEK]);
});

test("a set-up replaces its namesake, and the oldest of more than 30 goes", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: used });
  for (const title of [...Array(30).keys(), 3].map((number) => `Class ${number}`)) {
    t.mock.timers.tick(1);
    keepSetup({ ...NEW_SETUP, title });
  }
  const titles = setups.get().map(({ title }) => title);
  assert.deepEqual([titles.length, titles[0], titles.at(-1)], [30, "Class 3", "Class 0"]);
});

test("a game leads to its challenge while that is open, and no other game does", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: used });
  const game = { rules: DEFAULT_RULES, code: [1, 2, 3, 4], rows: [{ pegs: [1, 2, 3, 4] }] };
  assert.equal(challengeOf(game), "ABC234");
  assert.equal(challengeOf({ ...game, rows: [] }), undefined);
  t.mock.timers.tick(CHALLENGE_MS);
  assert.equal(challengeOf(game), undefined);
});

test("hosted results are read in order, without a part that a removal emptied, and can be put back", () => {
  const line = (number) => [
    number,
    `Name ${number}`,
    1,
    0,
    5,
    number,
    0,
    [null, [4, "solved", 9, 1]],
  ];
  addValues([
    ["party/ABC234", { ...WEEK, at: used, players: 11, teams: [], parts: 11 }],
    ...[11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0].map((part) => [`party/ABC234/${part}`, [line(part)]]),
  ]);
  const players = playersOf("ABC234");
  assert.deepEqual(
    players.map(({ rank }) => rank),
    [...Array(11).keys()],
  );
  assert.deepEqual(players[0].rounds, [null, { rows: 4, ending: "solved", time_ms: 9, slips: 1 }]);

  const deleted = deleteHosted("ABC234");
  assert.deepEqual([hostedParties.get(), playersOf("ABC234")], [[], []]);
  for (const [name, value] of deleted) setValue(name, value);
  assert.deepEqual([hostedParties.get()[0].setup, playersOf("ABC234")], [WEEK, players]);
});
