import "../words.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import {
  gamesLeftOut,
  holdsSeatIn,
  yourGame,
  yourGames,
} from "../../../web/src/device/yourGames.js";
import { detailOf, titleOf } from "../../../web/src/features/games/words.js";
import { dropGame, refreshGames, takeReleasedLists } from "../../../web/src/session/gameList.js";
import { player, refusal, room } from "./fakes.js";

let badge;
globalThis.navigator ??= {};
navigator.setAppBadge = async (count) => {
  badge = count;
};

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
});

const seat = (id, changes) => ({
  ...room(),
  room: id,
  seat: 0,
  your_move: false,
  idle_ms: 0,
  ...changes,
});
const listing = (...seats) => ({ ok: true, seats, parties: [] });
const shown = () => yourGames.get().map(({ id }) => id);

test("people who wait come first, and the icon counts those", async () => {
  const list = listing(
    seat("over", { phase: "over" }),
    seat("computer", { your_move: true, seats: [player(), player({ computer: "easy" })] }),
    seat("daily", { daily: "2026-12-25", your_move: true }),
    seat("searching", { paired: true, seats: [player(), null] }),
    seat("older", { your_move: true, idle_ms: 90_000 }),
    seat("theirs"),
    seat("newer", { your_move: true }),
  );
  await refreshGames(() => list);
  const all = ["newer", "older", "computer", "theirs", "over"];
  assert.deepEqual([shown(), badge], [all, 2]);
  await refreshGames(() => refusal("unavailable"));
  assert.deepEqual(shown(), all);

  // Only a game with a person, whose end was not seen, can still have a result to show.
  await refreshGames(() => listing());
  assert.deepEqual([shown().sort(), badge], [["newer", "older", "theirs"], 0]);
  assert.equal(shown().some(holdsSeatIn), false);
});

test("what an earlier release kept in other lists moves into this one, and stays there", async () => {
  const saved = JSON.parse(
    readFileSync(new URL("../device/saved-v1.json", import.meta.url), "utf8"),
  );
  saved["pegbreak:rooms"].value[0].name = "Fox";
  for (const [key, value] of Object.entries(saved))
    localStorage.setItem(key, JSON.stringify(value));
  takeReleasedLists();
  const { id, ...glimpse } = saved["pegbreak:lastSeen"].value[0];
  await refreshGames(() => listing(seat(id, { phase: "over", game: 3 })));
  const { seen, name, unseen } = yourGame(id);
  assert.deepEqual([seen, name, unseen], [glimpse, "Fox", true]);
  assert.equal(localStorage.getItem("pegbreak:lastSeen"), null);
});

test("the stored list keeps all that the server lists, and notes whether that was cut", async () => {
  const finished = Array.from({ length: 60 }, (_, n) => seat(`over ${n}`, { phase: "over" }));
  const whole = listing(...finished, seat("open", { idle_ms: 9e9 }));
  await refreshGames(() => ({ ...whole, more: true }));
  assert.deepEqual([shown()[0], shown().length, gamesLeftOut.get()], ["open", 61, true]);
  await refreshGames(() => whole);
  assert.equal(gamesLeftOut.get(), false);
});

test("an answer that was on its way does not bring back a room that was left", async () => {
  const refreshing = refreshGames(() => listing(seat("left"), seat("kept")));
  dropGame("left");
  await refreshing;
  assert.deepEqual(shown(), ["kept"]);
});

test("games with one friend are told apart, and a finished one keeps its names", async () => {
  const result = { players: [{ seat: 0 }, { seat: 1, name: "Ann" }] };
  const deserted = seat("CCCCCC", { phase: "over", seats: [player(), null], result });
  await refreshGames(() => listing(seat("AAAAAA"), seat("BBBBBB"), deserted));
  const games = yourGames.get();
  assert.deepEqual(games.map((game) => `${titleOf(game)}: ${detailOf(game, games)}`).sort(), [
    "Ann: Take turns",
    "P: Take turns · 0 : 0 · AAAAAA",
    "P: Take turns · 0 : 0 · BBBBBB",
  ]);
});
