/** The set-ups of the parties that the player has hosted, to use again on any of their devices. */

import { hash } from "../game/hash.js";
import { checkRules, DEFAULT_RULES } from "../game/rules.js";
import { derived } from "./storage.js";
import { setValue, values, valuesUnder } from "./values.js";

/** @typedef {import("../game/protocol.js").PartySettings} Settings */

/**
 * @typedef {object} Setup
 * @property {string} title
 * @property {Omit<Settings, "rules"> & {rules: import("../game/types.js").Rules}} settings
 * @property {(number[] | null)[]} codes By round. A round without one gets a random code.
 */

const PREFIX = "setup/";
const KEPT = 30;

/** @type {Setup} */
export const NEW_SETUP = {
  title: "",
  settings: {
    rules: DEFAULT_RULES,
    rounds: 3,
    clock: 3,
    pace: "live",
    days: 7,
    teams: 0,
    names: "shown",
    host_plays: false,
  },
  codes: [],
};

/**
 * @param {any} saved
 * @returns {Setup | null} The server checks the rest, when it is used.
 */
export function parseSetup(saved) {
  const { title, settings, codes } = saved ?? {};
  const whole = typeof title === "string" && settings?.rules && Array.isArray(codes);
  if (!whole || checkRules(settings.rules)) return null;
  return {
    title,
    settings: { ...NEW_SETUP.settings, ...settings },
    codes: codes.map((code) => (Array.isArray(code) ? code : null)),
  };
}

const latestFirst = () =>
  valuesUnder(PREFIX).toSorted(([, one], [, other]) => other.used - one.used);

export const setups = derived([values], () =>
  latestFirst().flatMap(([, saved]) => parseSetup(saved) ?? []),
);

/** @param {Setup} setup It replaces an earlier one with its title. */
export function keepSetup({ title, settings, codes }) {
  const name = hash(title || JSON.stringify([settings, codes]));
  setValue(PREFIX + name, { title, settings, codes, used: Date.now() });
  for (const [old] of latestFirst().slice(KEPT)) setValue(PREFIX + old, null);
}
