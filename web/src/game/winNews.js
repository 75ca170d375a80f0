/** What is worth saying of a win: one fact, which is true of the history that it was given. */

import { rowsOf } from "./entry.js";
import { firstSlip } from "./ladder.js";
import { checkCode, sameRules, symbolsOf } from "./rules.js";
import { breakerFigures, isPlayedOut, solverMean } from "./statistics.js";

/** @import { Entry } from "./entry.js" */
/** @import { BestRow } from "./records.js" */

/**
 * @typedef {object} Past All that the player did before this game.
 * @property {Entry[]} games The newest first.
 * @property {BestRow[]} records Those that have no game behind them.
 * @property {boolean} pruned Some games were deleted, so nothing is known to be a first or a run.
 *
 * @typedef {"first" | "firstOfRules" | "record" | "milestone"} Occasion
 * @typedef {"matched" | "run" | "belowSolver" | "belowMean" | "fitting" | "mean" | "solver" | "spare" | "among"} Remark
 * @typedef {{kind: Occasion | Remark, count: number}} News
 */

const FEWEST_FOR_A_MEAN = 3;
const SHORTEST_RUN = 3;

/** @param {Entry} game */
const isSolved = ({ role, ending }) => role === "breaker" && ending === "solved";

/** @param {Entry} game A maker can win too, and a duel can be won by a walkover. */
const mayBeWin = (game) => isSolved(game) || game.role === "maker" || game.outcome === "won";

/** @param {Entry} game On a shared device, either of the two may be the player. */
const isShared = ({ kind }) => kind === "shared";

/** @param {Entry} game */
const isFairWin = (game) => isSolved(game) && !game.peeked && !game.hinted;

/** @param {number} mean As it is shown, so that no comparison goes against the words. */
const rounded = (mean) => Math.round(mean * 10) / 10;

/** @type {(kind: News["kind"], holds: unknown, count?: number) => News[]} */
const fact = (kind, holds, count = 0) => (holds ? [{ kind, count }] : []);

/**
 * @param {Entry} game
 * @param {Past} past
 */
function againstThePast(game, { games, records, pruned }) {
  const { rules, guesses } = game;
  const alike = games.filter((other) => sameRules(other.rules, rules));
  const standing = records.filter((record) => sameRules(record.rules, rules));
  const lengths = alike.filter(isFairWin).map((other) => other.guesses.length);
  const best = [...lengths, ...standing.map(({ row }) => row)].reduce(
    (a, b) => Math.min(a, b),
    Infinity,
  );
  const solved = games.filter(isSolved).length + 1;
  const counted = !pruned && records.length === 0 && !games.some(isShared);
  const played = games.filter(isPlayedOut);
  const broken = played.findIndex((other) => !isFairWin(other) || isShared(other));
  const run = (broken < 0 ? played.length : broken) + 1;
  const mean = rounded(breakerFigures(rules, [game, ...alike]).mean ?? 0);
  const hasMean = lengths.length >= FEWEST_FOR_A_MEAN;
  return {
    occasions: [
      ...fact("first", counted && !games.some(mayBeWin)),
      ...fact("firstOfRules", !pruned && !alike.some(mayBeWin) && standing.length === 0),
      ...fact("record", guesses.length < best && best < Infinity, best),
      ...fact(
        "milestone",
        counted && ([10, 25, 50].includes(solved) || solved % 100 === 0),
        solved,
      ),
    ],
    remarks: [
      ...fact("matched", guesses.length === best),
      ...fact("run", !pruned && run >= SHORTEST_RUN, run),
      ...fact(guesses.length < mean ? "belowMean" : "mean", hasMean, mean),
    ],
  };
}

/** @param {Entry} game What needs no history. */
function aboutTheGame(game) {
  const { rules } = game;
  const rows = rowsOf(game);
  const solver = rounded(solverMean(rules) ?? 0);
  const fitting = !firstSlip(rules, rows) && !rows.some(({ pegs }) => checkCode(rules, pegs));
  const symbols = symbolsOf(rules).length;
  const codes = rows[0].pegs.reduce(
    (all, _, hole) => all * (symbols - (rules.repeats ? 0 : hole)),
    1,
  );
  return [
    ...fact(rows.length < solver ? "belowSolver" : "solver", solver, solver),
    ...fact("fitting", fitting && rows.length > 2 && !rules.strict),
    ...fact("spare", true, rules.rows - rows.length),
    ...fact("among", true, codes),
  ];
}

/**
 * An occasion if there is one, or else the remark that has gone unsaid for longest.
 * @param {Entry} game
 * @param {Past | null} past Null unless all of it is known.
 * @param {News["kind"][]} said Of earlier wins, the latest last.
 * @returns {News | null} Null for anything but a win without a peek or hints.
 */
export function winNews(game, past, said) {
  if (!isFairWin(game)) return null;
  const { occasions = [], remarks = [] } = past ? againstThePast(game, past) : {};
  const stalestFirst = [...remarks, ...aboutTheGame(game)].sort(
    (one, other) => said.lastIndexOf(one.kind) - said.lastIndexOf(other.kind),
  );
  return occasions[0] ?? stalestFirst[0];
}
