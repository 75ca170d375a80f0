import { stored } from "./storage.js";

/**
 * @typedef {object} Alerts
 * @property {boolean} on
 * @property {boolean} daily Also for each new daily code.
 * @property {boolean} clubs Also when others in a club have played.
 * @property {string[]} declined The offers that were waved away.
 * @property {string} told What the server was last told, to compare with what it should know.
 * @property {number} toldAt
 */

/** @typedef {Partial<Pick<Alerts, "daily" | "clubs">>} Extras What is left out stays as it is. */

/** @type {import("./storage.js").Stored<Alerts>} */
export const alerts = stored("alerts", {
  version: 1,
  parse: (saved) => ({
    on: saved?.on === true,
    daily: saved?.daily === true,
    clubs: saved?.clubs === true,
    declined: Array.isArray(saved?.declined) ? saved.declined.map(String) : [],
    told: String(saved?.told ?? ""),
    toldAt: Number(saved?.toldAt) || 0,
  }),
});

/** @param {Partial<Alerts>} changes */
export function changeAlerts(changes) {
  alerts.set({ ...alerts.get(), ...changes });
}
