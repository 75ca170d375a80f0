/** Reads the history for what a win has to say. */

import { readLog } from "../../device/buckets.js";
import { isHinted } from "../../device/hinted.js";
import { allGames } from "../../device/history.js";
import { recordsWithoutGames } from "../../device/records.js";
import { gameKeyOf } from "../../game/key.js";
import { scoredRows } from "../../game/scoring.js";
import { winNews } from "../../game/winNews.js";
import { hasWholeHistory } from "../../session/sync.js";
import { t } from "../../text/index.js";

/** @import { Entry } from "../../game/entry.js" */
/** @import { News, Past } from "../../game/winNews.js" */

/** How long a win waits for the server. After that it speaks of the game alone. */
const PATIENCE_MS = 1500;

/** @type {News["kind"][]} On this page. */
const said = [];

/**
 * @param {string} key Of the game that has just ended, which the history may have by now.
 * @returns {Promise<Past | null>}
 */
async function pastBefore(key) {
  if (!(await hasWholeHistory())) return null;
  const [games, { deleted }] = await Promise.all([allGames(), readLog()]);
  return {
    games: games.filter(({ id }) => !id.startsWith(`${key}/`)),
    records: recordsWithoutGames(),
    pruned: deleted.size > 0,
  };
}

/**
 * @param {import("../../game/types.js").Room} room
 * @param {import("../../game/types.js").Board} board It is solved.
 * @returns {Promise<string>} Empty if there is nothing to be proud of.
 */
export async function winText(room, board) {
  const id = gameKeyOf(room, board);
  const guesses = scoredRows(board.rows).map(({ pegs }) => pegs.join(""));
  /** @type {Entry} */
  const game = {
    id,
    at: Date.now(),
    kind: "alone",
    role: "breaker",
    ending: "solved",
    rules: room.settings.rules,
    code: guesses.at(-1),
    guesses,
    peeked: board.peeked || undefined,
    hinted: isHinted(id) || undefined,
  };
  /** @type {Promise<null>} */
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const past = await Promise.race([pastBefore(id).catch(() => null), impatience]);
  const news = winNews(game, past, said);
  if (!news) return "";
  said.push(news.kind);
  return t(`win-${news.kind}`, { count: news.count });
}
