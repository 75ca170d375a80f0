import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { saves, setup, unreadableSave } from "../../../web/src/device/saves.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { localSession } from "../../../web/src/session/local.js";

const FIXTURE = readFileSync(new URL("../device/games-v1.json", import.meta.url), "utf8");
const items = new Map();
const area = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, name, { value: area });
}

beforeEach(() => {
  items.clear();
  for (const [key, saved] of Object.entries(JSON.parse(FIXTURE))) {
    items.set(key, JSON.stringify(saved));
  }
});

function open(context, mode) {
  const session = localSession(mode);
  context.after(session.close);
  const tab = { ...session };
  session.subscribe(({ view }) => Object.assign(tab, { view, board: view.boards[0] }));
  return tab;
}

const cluesOf = ({ rows }) => rows.map(({ exact, misplaced }) => [exact, misplaced]);

test("games saved in format 1 are resumed", (context) => {
  const solo = open(context, "solo");
  assert.deepEqual([solo.view.room.game, cluesOf(solo.board)], [3, [[1, 1]]]);

  const pair = open(context, "classic");
  const seats = pair.view.room.seats.map(({ name, score }) => `${name} ${score}`);
  assert.deepEqual(seats, ["Fox 5", "Owl 0"]);
  assert.deepEqual([pair.board.phase, pair.board.peeked, pair.view.handover], ["clues", true, 1]);
  assert.equal(pair.board.code, null);
  pair.takeDevice();
  assert.deepEqual(pair.board.code, [6, 0, 5]);
});

test("a save that legal play could not have made is set aside", async () => {
  const faults = {
    solo: [
      (save) => delete save.log,
      (save) => delete save.opening.id,
      (save) => save.opening.code.push(1),
      (save) => save.opening.scores.push(0),
      (save) => Object.assign(save.opening, { code: null }),
      (save) => Object.assign(save.opening.settings.rules, { rows: 99 }),
      (save) => Object.assign(save.log[0], { seat: null }),
      (save) => Object.assign(save.log[0].command, { pegs: "1122" }),
      (save) => Object.assign(save.log[0].command, { row: 1 }),
      (save) => Object.assign(save, JSON.parse(FIXTURE)["pegbreak:game:classic"].value),
    ],
    classic: [
      (save) => save.log.reverse(),
      (save) => Object.assign(save.opening, { scores: [-1, "2"] }),
      (save) => Object.assign(save.log[0].command, { clues: "never" }),
      (save) => Object.assign(save.log[2].command, { open: "yes" }),
      (save) => Object.assign(save.log[5].command, { exact: 2 }),
      (save) => save.log.push({ seat: 0, command: { type: "game:next", game: 2 } }),
    ],
  };
  for (const mode of ["solo", "classic"]) {
    for (const spoil of faults[mode]) {
      const saved = JSON.parse(FIXTURE)[`pegbreak:game:${mode}`];
      spoil(saved.value);
      items.set(`pegbreak:game:${mode}`, JSON.stringify(saved));
      unreadableSave.set(null);
      assert.equal(saves[mode].get(), null, String(spoil));
      await null;
      assert.equal(unreadableSave.get(), "damaged");
    }
  }
});

test("a tab that has not heard of another's move cannot overwrite it", async (context) => {
  const tab = open(context, "solo");
  const elsewhere = (change) => {
    const saved = JSON.parse(items.get("pegbreak:game:solo"));
    change(saved.value);
    items.set("pegbreak:game:solo", JSON.stringify(saved));
  };
  const guess = (row, peg) => ({ type: "row:confirm", game: 3, row, pegs: Array(4).fill(peg) });

  elsewhere((save) => save.log.push({ seat: 0, command: guess(1, 5) }));
  assert.equal((await tab.send(guess(1, 6))).error.reason, "other_row");
  assert.deepEqual(tab.board.rows[1].pegs, [5, 5, 5, 5]);

  elsewhere((save) => Object.assign(save.opening, { id: "local-another" }));
  assert.equal((await tab.send(guess(2, 6))).error.reason, "other_game");
});

test("with automatic clues the device is handed over once a game", async (context) => {
  setup.set({ ...setup.get(), clues: "auto" });
  const tab = open(context, "classic");
  tab.restart(DEFAULT_RULES);
  const handovers = [];
  for (const game of [1, 2]) {
    for (const command of [
      { type: "code:set", code: [1, 2, 3, 4] },
      { type: "row:confirm", row: 0, pegs: [1, 1, 1, 1] },
      { type: "row:confirm", row: 1, pegs: [1, 2, 3, 4] },
      { type: "game:next" },
    ]) {
      assert.deepEqual(await tab.send({ ...command, game }), { ok: true });
      if (tab.board.ending) assert.equal(tab.board.role, "breaker");
      if (tab.view.handover === null) continue;
      handovers.push(tab.view.handover);
      tab.takeDevice();
    }
  }
  assert.deepEqual(handovers, [1, 0]);
});

test("each game has an id of its own", async (context) => {
  const tab = open(context, "solo");
  const ids = [tab.view.room.id];
  await tab.send({ type: "game:resign", game: 3 });
  tab.moveOn();
  ids.push(tab.view.room.id);
  tab.restart(DEFAULT_RULES);
  ids.push(tab.view.room.id);
  assert.equal(new Set(ids).size, 3);
});

test("on one device, `may` follows the game", async (context) => {
  const tab = open(context, "classic");
  tab.restart(DEFAULT_RULES);
  const seen = [];
  for (const command of [
    { type: "code:set", code: [1, 2, 3, 4] },
    { type: "row:confirm", row: 0, pegs: [1, 1, 1, 1] },
    { type: "clues:confirm", row: 0, exact: 1, misplaced: 0 },
    { type: "game:resign" },
    { type: "game:next" },
  ]) {
    tab.takeDevice();
    seen.push(tab.view.may.join(" "));
    assert.deepEqual(await tab.send({ ...command, game: 1 }), { ok: true });
  }
  assert.deepEqual(seen, [
    "code:set game:resign",
    "row:confirm shield:set game:resign",
    "clues:confirm game:resign",
    "row:confirm shield:set game:resign",
    "game:next",
  ]);
});
