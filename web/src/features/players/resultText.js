import { t } from "../../text/index.js";
import { playerName } from "./names.js";

/**
 * How a game ended, such as "Ann cracked it in 5 rows".
 * @param {import("../../game/types.js").Result} result
 */
export function resultText(result) {
  const { outcome, players = [], rows = 0 } = result;
  const said = outcome === "only_solver" ? "fewest_rows" : outcome;
  return t(`results-${said}`, { name: playerName(players, result), count: rows });
}
