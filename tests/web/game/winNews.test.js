import assert from "node:assert/strict";
import { test } from "node:test";
import { hash } from "../../../web/src/game/hash.js";
import { BULLS_AND_COWS, DEFAULT_RULES, VIOLET } from "../../../web/src/game/rules.js";
import { winNews } from "../../../web/src/game/winNews.js";

const win = (rows, changes) => ({
  kind: "alone",
  role: "breaker",
  ending: "solved",
  rules: DEFAULT_RULES,
  code: "1234",
  guesses: [...Array(rows - 1).fill("5566"), "1234"],
  ...changes,
});
const loss = win(2, { ending: "resigned", guesses: ["5566"] });
const past = (games, changes) => ({ games, records: [], pruned: false, ...changes });

/** All that it would say of this game, if asked again and again. */
function allNews(game, before) {
  const news = [];
  for (let turn = 0; turn < 12; turn++) {
    news.push(
      winNews(
        game,
        before,
        news.map(({ kind }) => kind),
      ),
    );
  }
  return Object.fromEntries(news.map(({ kind, count }) => [kind, count]));
}

test("an occasion comes before any remark", () => {
  assert.deepEqual(allNews(win(5), past([loss])), { first: 0 });
  assert.deepEqual(allNews(win(5), past([win(3, { rules: VIOLET })])), { firstOfRules: 0 });
  assert.deepEqual(allNews(win(4), past([win(6), win(5), win(1, { peeked: true })])), {
    record: 5,
  });
  assert.deepEqual(allNews(win(5), past(Array(9).fill(win(4)))), { milestone: 10 });
});

test("remarks take turns, with the figures that Statistics shows", () => {
  const games = [win(4), win(7), loss, win(6), win(1, { hinted: true })];
  assert.deepEqual(allNews(win(4), past(games)), {
    matched: 0,
    run: 3,
    belowMean: 5.3,
    belowSolver: 4.3,
    spare: 8,
    among: 1296,
  });
  const careful = win(3, { rules: BULLS_AND_COWS, guesses: ["5678", "1243", "1234"] });
  assert.deepEqual(allNews(careful, null), { belowSolver: 5.2, fitting: 0, spare: 9, among: 5040 });
});

test("it claims nothing that a peek, a hint or a gap in the history could make untrue", () => {
  for (const game of [win(1, { peeked: true }), win(1, { hinted: true }), loss]) {
    assert.equal(winNews(game, past([]), []), null);
  }
  const plain = ["solver", "spare", "among"];
  const record = { rules: DEFAULT_RULES, maker: "computer", row: 3 };
  for (const before of [
    null,
    past([], { pruned: true }),
    past([], { records: [record] }),
    past([win(2, { hinted: true })]),
    past([{ ...loss, outcome: "won" }]),
    past([win(4), win(4)], { pruned: true }),
    past([win(4, { kind: "shared" }), win(4)]),
  ]) {
    assert.deepEqual(Object.keys(allNews(win(5), before)), plain);
  }
});

test("over 300 seeded games no remark comes twice running, and each record is one", () => {
  const [games, said] = [[], []];
  for (let turn = 0; turn < 300; turn++) {
    const rows = 2 + (hash(`${turn}`) % 10);
    const { kind } = winNews(win(rows), past(games), said);
    const isBest = turn > 0 && games.every(({ guesses }) => rows < guesses.length);
    assert.equal(kind === "record", isBest);
    if (!isBest) assert.notEqual(kind, said.at(-1));
    games.unshift(win(rows));
    said.push(kind);
  }
});
