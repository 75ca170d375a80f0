/** The words for a line of "Your games". */

import { listText, t } from "../../text/index.js";
import { playerName } from "../players/names.js";
import { modeName } from "../rules/summary.js";

/** @import { YourGame } from "../../device/yourGames.js" */

/** @param {YourGame} game */
export function titleOf({ id, kind, rivals, crowd }) {
  if (crowd?.by && !crowd.host) return crowd.by;
  if (kind === "party" || kind === "challenge") return t(`games.${kind}`, { id });
  const names = rivals.map((rival) => playerName({ seats: rivals }, rival));
  return listText(names) || t("room.name", { id });
}

/**
 * The mode, and your score against the best of the others.
 * @param {YourGame} game
 */
export function detailOf({ kind, rivals, score = 0, crowd }) {
  if (kind === "party" || kind === "challenge") {
    const players = t("games.players", { count: crowd?.players ?? 0 });
    // The title says which kind it is, unless it is the name of a challenge's maker.
    const part = crowd?.host ? "host" : crowd?.by && "challenge";
    return part ? `${t(`games.part.${part}`)} · ${players}` : players;
  }
  const best = Math.max(...rivals.map((rival) => rival.score));
  return modeName(kind) + (rivals.length > 0 ? ` · ${score} : ${best}` : "");
}

/** @param {YourGame} game */
export function stateOf({ phase, yourMove, unseen, crowd }) {
  if (unseen) return "unseen";
  if (phase === "over") return yourMove ? "rematch" : "over";
  if (yourMove) return "yours";
  return crowd ? "open" : phase === "playing" ? "theirs" : "waiting";
}
