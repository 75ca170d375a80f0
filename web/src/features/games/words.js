/** The words for a line of "Your games". */

import { listText, t } from "../../text/index.js";
import { playerName } from "../players/names.js";
import { modeName } from "../rules/summary.js";

/** @import { YourGame } from "../../device/yourGames.js" */

/** @param {YourGame} game */
export function titleOf({ id, kind, rivals, crowd }) {
  if (crowd?.by && !crowd.host) return crowd.by;
  if (kind === "party" || kind === "challenge") return t(`games-${kind}`, { id });
  const names = rivals.map((rival) => playerName(rivals, rival));
  return listText(names) || t("room-name", { id });
}

/**
 * What goes under the title. The id tells apart games of one mode with the same people.
 * @param {YourGame} game
 * @param {YourGame[]} all
 */
export function detailOf(game, all) {
  const hasTwin = all.some(
    (other) => other.id !== game.id && other.kind === game.kind && titleOf(other) === titleOf(game),
  );
  return hasTwin ? `${standingOf(game)} · ${game.id}` : standingOf(game);
}

/**
 * The mode, and your score against the best of the others.
 * @param {YourGame} game
 */
function standingOf({ kind, rivals, score = 0, crowd }) {
  if (kind === "party" || kind === "challenge") {
    const players = t("games-players", { count: crowd?.players ?? 0 });
    // The title says which kind it is, unless it is the name of a challenge's maker.
    const part = crowd?.host ? "host" : crowd?.by && "challenge";
    return part ? `${t(`games-part-${part}`)} · ${players}` : players;
  }
  const scores = rivals.flatMap((rival) => rival.score ?? []);
  return modeName(kind) + (scores.length > 0 ? ` · ${score} : ${Math.max(...scores)}` : "");
}

/** @param {YourGame} game */
export function stateOf({ phase, yourMove, unseen, crowd }) {
  if (unseen) return "unseen";
  if (phase === "over") return yourMove ? "rematch" : "over";
  if (yourMove) return "yours";
  return crowd ? "open" : phase === "playing" ? "theirs" : "waiting";
}
