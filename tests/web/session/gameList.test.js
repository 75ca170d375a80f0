import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { adoptKeyring, deviceToken } from "../../../web/src/device/identity.js";
import { recentRooms, rememberRoom } from "../../../web/src/device/recentRooms.js";
import { gamesLeftOut, yourGames } from "../../../web/src/device/yourGames.js";
import { detailOf, titleOf } from "../../../web/src/features/games/words.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { dropGame, refreshGames } from "../../../web/src/session/gameList.js";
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
  };
});

/** Stands in for a connection to a server that answers like this. */
const server = (answer) => (token, exchange) =>
  exchange({ timeout: () => ({ emitWithAck: async (name, given) => answer(token, name, given) }) });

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

test("every token's seats are listed, people who wait first, and the icon counts those", async () => {
  const [own, other] = [deviceToken(), "f".repeat(40)];
  adoptKeyring({ main: other, tokens: [other] });
  const lists = {
    [own]: listing(
      seat("over", { phase: "over" }),
      seat("computer", { your_move: true, seats: [player(), player({ computer: "easy" })] }),
      seat("daily", { daily: "2026-12-25", your_move: true }),
      seat("searching", { paired: true, seats: [player(), null] }),
      seat("older", { your_move: true, idle_ms: 90_000 }),
    ),
    [other]: listing(seat("theirs"), seat("newer", { your_move: true }), seat("over", { seat: 1 })),
  };
  await refreshGames(server((token) => lists[token]));
  const all = ["newer", "older", "computer", "theirs", "over"];
  assert.deepEqual([shown(), badge], [all, 2]);

  await refreshGames(server((token) => (token === own ? refusal("unavailable") : listing())));
  assert.deepEqual(shown(), all);
  await refreshGames(server(() => listing()));
  assert.deepEqual([shown(), badge], [[], 0]);
});

test("a remembered seat that the server does not list shows, until it is gone", async () => {
  const looks = {
    held: { ok: true, seat: 1, room: room({ id: "held", may: ["row:confirm"] }) },
    freed: { ok: true, seat: null, room: room() },
    expired: refusal("not_found"),
    unanswered: refusal("unavailable"),
  };
  for (const id of Object.keys(looks)) rememberRoom({ id, watch: false, rules: DEFAULT_RULES });
  await refreshGames(
    server((_, name, { room }) => (name === "seat:list" ? listing() : looks[room])),
  );
  assert.deepEqual([shown(), badge], [["held"], 1]);
  assert.deepEqual(
    recentRooms.get().map(({ id }) => id),
    ["unanswered", "held"],
  );
});

test("the stored list keeps all that the server lists, and notes whether that was cut", async () => {
  const finished = Array.from({ length: 60 }, (_, n) => seat(`over ${n}`, { phase: "over" }));
  const whole = listing(...finished, seat("open", { idle_ms: 9e9 }));
  await refreshGames(server(() => ({ ...whole, more: true })));
  assert.deepEqual([shown()[0], shown().length, gamesLeftOut.get()], ["open", 61, true]);
  await refreshGames(server(() => whole));
  assert.equal(gamesLeftOut.get(), false);
});

test("an answer that was on its way does not bring back a room that was left", async () => {
  const refreshing = refreshGames(server(() => listing(seat("left"), seat("kept"))));
  dropGame("left");
  await refreshing;
  assert.deepEqual(shown(), ["kept"]);
});

test("games with one friend are told apart, and a finished one keeps its names", async () => {
  const result = { players: [{ seat: 0 }, { seat: 1, name: "Ann" }] };
  const deserted = seat("CCCCCC", { phase: "over", seats: [player(), null], result });
  await refreshGames(server(() => listing(seat("AAAAAA"), seat("BBBBBB"), deserted)));
  const games = yourGames.get();
  assert.deepEqual(games.map((game) => `${titleOf(game)}: ${detailOf(game, games)}`).sort(), [
    "Ann: Classic",
    "P: Classic · 0 : 0 · AAAAAA",
    "P: Classic · 0 : 0 · BBBBBB",
  ]);
});
