import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseReplay, replayPath } from "../../../web/src/game/replayLink.js";
import { checkRules, drawCode, LIMITS } from "../../../web/src/game/rules.js";
import { score } from "../../../web/src/game/scoring.js";

const { games, spellings, flawed } = JSON.parse(
  readFileSync(new URL("../../vectors/replays.json", import.meta.url), "utf8"),
);
const pegsOf = (digits) => [...digits].map(Number);

test("each link means its game, and each game is written as its link", () => {
  for (const { path, rules, code, guesses, clues, peeked, hinted } of games) {
    const rows = clues.map(([exact, misplaced], row) => ({
      pegs: pegsOf(guesses[row]),
      exact,
      misplaced,
    }));
    const game = { rules, code: pegsOf(code), rows, peeked, hinted };
    assert.deepEqual(parseReplay(path), game, path);
    assert.equal(replayPath(game), path);
  }
});

test("a link opens however a chat has dressed it", () => {
  for (const { path, means } of spellings) {
    assert.deepEqual(parseReplay(path), parseReplay(means), path);
  }
});

test("a flawed link names its cause", () => {
  for (const { path, ...flaw } of flawed) assert.deepEqual(parseReplay(path), flaw, path);
});

function* randomGames(count) {
  let state = 15;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const size = (name) => LIMITS[name].min + below(LIMITS[name].max - LIMITS[name].min + 1);
  const flip = () => below(2) === 1;
  for (let made = 0; made < count; made++) {
    const rules = {
      ...{ pegs: size("pegs"), colors: size("colors"), rows: size("rows") },
      ...{ repeats: flip(), gap: flip(), scoring: flip() ? "classic" : "per_peg" },
    };
    if (checkRules(rules)) continue;
    const code = drawCode(rules, below);
    const rows = [];
    for (let left = below(rules.rows + 1); left > 0 && rows.at(-1)?.exact !== rules.pegs; left--) {
      const pegs = below(8) ? drawCode({ ...rules, repeats: true }, below) : code;
      rows.push({ pegs, ...score(rules.scoring, code, pegs) });
    }
    yield { rules, code, rows, peeked: flip(), hinted: flip() };
  }
}

test("any game comes back whole from its link, in either case", () => {
  for (const game of randomGames(1000)) {
    const path = replayPath(game);
    assert.deepEqual(parseReplay(path), game, path);
    assert.deepEqual(parseReplay(`${path.toUpperCase()}).`), game, path);
  }
});

test("a link that is cut anywhere inside a guess names that row", () => {
  for (const game of randomGames(100)) {
    const path = replayPath(game);
    for (let row = 1; row <= game.rows.length; row++) {
      const before = replayPath({ ...game, rows: game.rows.slice(0, row - 1) }).length;
      for (let kept = 1; kept <= game.rules.pegs; kept++) {
        assert.deepEqual(parseReplay(path.slice(0, before + kept)), { cause: "cut_short", row });
      }
    }
  }
});
