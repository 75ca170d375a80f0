import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buildView,
  isLiveGame,
  isMyTurn,
  madeByComputer,
  mainBoard,
} from "../../../web/src/session/view.js";
import { player, room } from "./fakes.js";

const over = { phase: "over" };
const solved = { phase: "solved", ending: "solved", rows: [{}] };

test("each command of `may` goes to the board on which the viewer has its role", () => {
  const [board] = room().boards;
  const duel = room({
    settings: { mode: "duel" },
    may: ["code:set", "row:confirm", "game:resign"],
    boards: [{ ...board, maker: 1, breaker: 0 }, board],
  });
  const view = buildView(duel, 0);
  assert.deepEqual(
    view.boards.map(({ may }) => may.join(" ")),
    ["row:confirm game:resign", "code:set game:resign"],
  );
  assert.equal(mainBoard(view), view.boards[1]);
});

test("someone who sat down at a finished game has no role in it", () => {
  const state = room({ ...over, seats: [player(), player({ since: 2 })] }, solved);
  assert.equal(buildView(state, 1).boards[0].role, "spectator");
});

test("it is a viewer's turn while the game waits for their move", () => {
  const turn = (may, phase = "playing") => isMyTurn(buildView(room({ may, phase }), 0));
  assert.deepEqual(
    ["code:set", "row:confirm", "clues:confirm", "game:resign"].map((move) => turn([move])),
    [true, true, true, false],
  );
  assert.equal(turn(["code:set"], "waiting"), false);
});

test("a mode that is newer than the page is shown as an ordinary game", () => {
  assert.equal(buildView(room({ settings: { mode: "relay" } }), 0).mode.screen, "ordinary");
});

test("a code is the computer's unless a person made it, whoever has that seat now", () => {
  const computers = (state) => madeByComputer(state, state.boards[0]);
  const makerIs = (maker) => room({ seats: [maker, player()] });
  assert.equal(computers(room({}, { maker: null })), true);
  assert.equal(computers(makerIs(player({ computer: "easy" }))), true);
  assert.equal(computers(makerIs(player())), false);
  assert.equal(computers(makerIs(player({ computer: "easy", since: 2 }))), false);
});

test("only a game under way at a live pace needs the screen on", () => {
  const isLive = (changes, live) => isLiveGame(buildView(room(changes), 1, live));
  assert.equal(isLive({}), true);
  assert.equal(isLive({}, { local: true }), false);
  assert.equal(isLive({ settings: { mode: "classic", pace: "relaxed" } }), false);
  for (const phase of ["waiting", "over"]) assert.equal(isLive({ phase }), false);
});
