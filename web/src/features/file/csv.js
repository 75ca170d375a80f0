/** A table as a file that a spreadsheet opens in columns, with its texts as they were typed. */

import Papa from "papaparse";
import { unmarked } from "../../text/direction.js";

/** @typedef {(string | number | null)[][]} Lines The first has the headings. */
/** @typedef {{locale: string, timeZone: string}} Region */

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^[\s\p{Sm}\p{Pd}@＠]/u;
/** The zones of those who read Latin American Spanish and write decimals with a point. */
const DECIMAL_POINT =
  /Mexico|Cancun|Merida|Monterrey|Matamoros|Chihuahua|Juarez|Hermosillo|Mazatlan|Tijuana|Guatemala|Tegucigalpa|El_Salvador|Managua|Panama|Santo_Domingo|Puerto_Rico|Lima|New_York|Chicago|Denver|Phoenix|Los_Angeles/;

/** @param {Region} region Where decimals take a comma, spreadsheets expect semicolons. */
function delimiterIn({ locale, timeZone }) {
  // One tag for twenty countries, half of which do. The clock says which this is.
  if (locale === "es-419") return DECIMAL_POINT.test(timeZone) ? "," : ";";
  const isSwiss = /-(CH|LI)\b/.test(locale);
  return isSwiss || !(0.5).toLocaleString(locale).includes(".") ? ";" : ",";
}

/** @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/\P{L}/gu, "");

/**
 * The letters that a number, a time or a date may hold, as in "1e5", "3 pm" and "May 3".
 * @param {string} locale
 */
function lettersOfNumbers(locale) {
  const months = [locale, "en"].flatMap((language) =>
    /** @type {const} */ (["long", "short"]).flatMap((month) => {
      const names = new Intl.DateTimeFormat(language, { month });
      return Array.from({ length: 12 }, (_, index) => names.format(new Date(2000, index)));
    }),
  );
  return new Set(["", "e", "am", "pm", ...months.map(lettersOf)]);
}

/**
 * @param {Lines} lines
 * @param {Region} region
 */
export function csvText(lines, region) {
  const numeric = lettersOfNumbers(region.locale);
  /** @param {string} text A spreadsheet would run it, or turn it into a number or a date. */
  const isMisread = (text) =>
    FORMULA.test(text) || (/\p{Nd}/u.test(text) && numeric.has(lettersOf(text)));
  /** @param {string} text */
  const quoted = (text) => (isMisread(text) ? `'${text}` : text);
  const cells = lines.map((line) =>
    line.map((cell) => (typeof cell === "string" ? quoted(unmarked(cell)) : cell)),
  );
  return BYTE_ORDER_MARK + Papa.unparse(cells, { delimiter: delimiterIn(region) });
}
