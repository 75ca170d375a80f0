import { addDays, numberOf } from "../../game/days.js";
import { locale, t } from "../../text/index.js";

/** @param {string} day Such as "#123", or empty before the first. */
export const numberText = (day) =>
  numberOf(day) ? t("daily-number", { number: `${numberOf(day)}` }) : "";

/**
 * A date is the same everywhere, so the device's time zone must not move it.
 * @param {string} day
 * @param {string} today
 */
export function dayText(day, today) {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const options = /** @type {const} */ ({ day: "numeric", month: "short", timeZone: "UTC" });
  return new Date(day).toLocaleDateString(locale(), { ...options, year });
}

/**
 * @param {string} day
 * @param {string} today
 */
export function titleOf(day, today) {
  if (day === today) return t("daily-title");
  if (day === addDays(today, -1)) return t("daily-yesterday");
  return t("daily-dated", { day: dayText(day, today) });
}
