import Papa from "papaparse";
import { t } from "../../text/index.js";
import { memberName } from "./words.js";

/** @import { Played, Report } from "../../session/partyTypes.js" */

/** A spreadsheet would run such a cell as a formula, or read it as a number or a date. */
const NOT_READ_AS_TEXT = /^[\s\p{Sm}\p{Pd}\p{Nd}@＠]/u;
/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** @param {Played | null} [played] */
function cellsOf(played) {
  if (!played) return [null, null, null];
  const result = played.ending === "solved" ? "solved" : played.ending ? "unsolved" : "playing";
  return [t(`csv-${result}`), played.rows, Math.round(played.time_ms / 1000)];
}

/**
 * Everyone's results, a line each.
 * @param {Report[]} players
 * @param {number} rounds How many have been played.
 * @param {string} locale Where decimals take a comma, spreadsheets expect semicolons.
 */
export function resultsCsv(players, rounds, locale) {
  const played = [...Array(rounds).keys()];
  const perRound = played.flatMap((index) =>
    /** @type {const} */ (["result", "rows", "seconds"]).map((what) =>
      t(`csv-round-${what}`, { round: index + 1 }),
    ),
  );
  const fields = [t("csv-rank"), t("csv-name"), t("csv-points"), ...perRound];
  const data = players.map((one) => [
    one.rank,
    memberName(one),
    one.points,
    ...played.flatMap((index) => cellsOf(one.rounds[index])),
  ]);
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return (
    BYTE_ORDER_MARK +
    Papa.unparse({ fields, data }, { delimiter, escapeFormulae: NOT_READ_AS_TEXT })
  );
}
