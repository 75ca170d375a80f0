import { t } from "../../text/index.js";
import { playerName } from "./names.js";

/**
 * How a game ended, such as "Ann cracked it in 5 rows".
 * @param {import("../../game/types.js").Room} room
 * @param {import("../../game/types.js").Result} result
 */
export const resultText = (room, result) =>
  t(`results.${result.outcome}`, { name: playerName(room, result), count: result.rows ?? 0 });
