/** A game that ended on this device, as the history keeps it. */

import { isHinted } from "../device/hinted.js";
import { setup } from "../device/saves.js";
import { withOwnId } from "../game/entryId.js";
import { gameKeyOf } from "../game/key.js";
import { shownName } from "../game/names.js";

/** @param {import("../game/match.js").Match} match */
export function entryOf({ id, game, settings, board }) {
  const { maker, breaker, code, rows, ending, peeked } = board;
  const key = gameKeyOf({ id, game }, board);
  const names = setup.get().names.map(shownName);
  return withOwnId({
    id: `${key}/breaker`,
    at: Date.now(),
    kind: maker === null ? "alone" : "shared",
    role: "breaker",
    rules: settings.rules,
    ...(code && { code: code.join("") }),
    guesses: rows.map(({ pegs }) => pegs.join("")),
    ending: ending ?? "unseen",
    ...(peeked && { peeked }),
    ...(isHinted(key) && { hinted: true }),
    ...(maker !== null && { player: names[breaker], opponent: names[maker] }),
  });
}
