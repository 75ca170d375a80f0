/** The words for a line of "Your games". */

import { listText, locale, t } from "../../text/index.js";
import { playerName } from "../players/names.js";
import { modeName } from "../rules/summary.js";

/** @import { YourGame } from "../../device/yourGames.js" */

/** @param {YourGame["kind"]} kind */
const isParty = (kind) => kind === "party" || kind === "challenge";

/** @param {YourGame} game */
export function titleOf({ id, kind, rivals, crowd }) {
  if (isParty(kind)) return crowd?.title || (!crowd?.host && crowd?.by) || t(`games-${kind}`);
  const names = rivals.map((rival) => playerName(rivals, rival));
  return listText(names) || t("room-name", { id });
}

/**
 * What goes under the title. The id tells apart games of one mode with the same people,
 * and parties of one title and minute.
 * @param {YourGame} game
 * @param {YourGame[]} all
 */
export function detailOf(game, all) {
  const hasTwin = all.some(
    (other) =>
      other.id !== game.id &&
      dateOf(other) === dateOf(game) &&
      other.kind === game.kind &&
      titleOf(other) === titleOf(game),
  );
  return hasTwin ? `${standingOf(game)} · ${game.id}` : standingOf(game);
}

/** @param {YourGame} game A party's. */
const dateOf = ({ crowd }) =>
  crowd?.at &&
  new Date(crowd.at).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });

/**
 * The mode, and your score against the best of the others.
 * @param {YourGame} game
 */
function standingOf(game) {
  const { kind, rivals, score = 0, crowd } = game;
  if (isParty(kind)) {
    const sort = t(`games-${kind}`);
    const part = crowd?.host ? t("games-host") : titleOf(game) !== sort && sort;
    const players = t("games-players", { count: crowd?.players ?? 0 });
    return [dateOf(game), part, players].filter(Boolean).join(" · ");
  }
  const scores = rivals.flatMap((rival) => rival.score ?? []);
  return modeName(kind) + (scores.length > 0 ? ` · ${score} : ${Math.max(...scores)}` : "");
}

/** @param {YourGame} game */
export function stateOf({ phase, yourMove, ready, unseen, crowd }) {
  if (unseen) return "unseen";
  if (phase === "over") return yourMove ? "rematch" : ready ? "theirs" : "over";
  if (yourMove) return "yours";
  return crowd ? "open" : phase === "playing" ? "theirs" : "waiting";
}
