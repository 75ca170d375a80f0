/** The size and options of a game, and which rows and codes they allow. */

/** @import { Peg, Rules } from "./types.js" */

/** @typedef {keyof typeof TYPES} GameType */
/** @typedef {(typeof LEVELS)[number]} Level */
/** @typedef {(limit: number) => number} RandomBelow Each whole number below it, equally often. */

export const GAP = 0;

export const LIMITS = {
  pegs: { min: 3, max: 6 },
  colors: { min: 2, max: 9 },
  rows: { min: 4, max: 12 },
};

export const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/** Each level is [colours, rows]. */
const TYPES = {
  nano3: { pegs: 3, easy: [4, 10], normal: [6, 8], hard: [8, 7] },
  mini4: { pegs: 4, easy: [4, 12], normal: [6, 12], hard: [8, 8] },
  super5: { pegs: 5, easy: [6, 12], normal: [8, 12], hard: [8, 9] },
  mega6: { pegs: 6, easy: [6, 12], normal: [8, 12], hard: [8, 10] },
};

export const GAME_TYPES = /** @type {GameType[]} */ (Object.keys(TYPES));

/** @type {Readonly<Rules>} */
export const DEFAULT_RULES = {
  pegs: 4,
  colors: 6,
  rows: 12,
  repeats: true,
  gap: false,
  scoring: "classic",
};

/** @type {Readonly<Rules>} */
export const VIOLET = { ...DEFAULT_RULES, scoring: "per_peg" };

/** @type {Readonly<Rules>} */
export const BULLS_AND_COWS = {
  ...DEFAULT_RULES,
  colors: 9,
  repeats: false,
  gap: true,
  distinct: true,
};

/**
 * Whether this is Bulls and Cows: ten digits, of which no row repeats one. The gap is the digit 0.
 * @param {Rules} rules
 */
export const isDigits = ({ distinct, gap, colors, scoring }) =>
  Boolean(distinct && gap) && colors === 9 && scoring === "classic";

/**
 * @param {GameType} type
 * @param {Level} level
 * @returns {Pick<Rules, "pegs" | "colors" | "rows">}
 */
export function sizeOf(type, level) {
  const [colors, rows] = TYPES[type][level];
  return { pegs: TYPES[type].pegs, colors, rows };
}

/** @param {Rules} rules Each number of pegs has its type. */
export const typeOf = ({ pegs }) => GAME_TYPES[pegs - LIMITS.pegs.min];

/**
 * The preset that these rules are, or are a variant of.
 * @param {Rules} rules
 */
export const familyOf = (rules) =>
  isDigits(rules) ? "bulls" : rules.scoring === "per_peg" ? "violet" : typeOf(rules);

/**
 * The level of this size, with or without the extra colour. A custom size has none.
 * @param {Rules} rules
 */
export function levelOf(rules) {
  return LEVELS.find((level) => {
    const { colors, rows } = sizeOf(typeOf(rules), level);
    return rows === rules.rows && [colors, colors + 1].includes(rules.colors);
  });
}

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export const sameRules = (one, other) => rulesKey(one) === rulesKey(other);

/**
 * Whatever can fill a hole: the colours, then the gap.
 * @param {Rules} rules
 * @returns {Peg[]}
 */
export function symbolsOf(rules) {
  const colors = Array.from({ length: rules.colors }, (_, index) => index + 1);
  return rules.gap ? [...colors, GAP] : colors;
}

/**
 * @param {Rules} rules
 * @returns {"malformed" | "distinct_with_repeats" | "no_possible_code" | null} Why they are refused, if they are.
 */
export function checkRules(rules) {
  const sizes = /** @type {(keyof typeof LIMITS)[]} */ (Object.keys(LIMITS));
  const { repeats, gap, distinct = false, strict = false } = rules;
  const wellFormed =
    sizes.every((size) => {
      const { min, max } = LIMITS[size];
      return Number.isInteger(rules[size]) && rules[size] >= min && rules[size] <= max;
    }) &&
    [repeats, gap, distinct, strict].every((option) => typeof option === "boolean") &&
    ["classic", "per_peg"].includes(rules.scoring);
  if (!wellFormed) return "malformed";
  if (distinct && repeats) return "distinct_with_repeats";
  return repeats || symbolsOf(rules).length >= rules.pegs ? null : "no_possible_code";
}

/**
 * Rules out of untrusted data, with nothing else that the data may carry.
 * @param {any} data
 */
export function parseRules(data) {
  const limits = ["distinct", "strict"].filter((limit) => data?.[limit]);
  const fields = [...Object.keys(DEFAULT_RULES), ...limits].map((field) => [field, data?.[field]]);
  const rules = /** @type {Rules} */ (Object.fromEntries(fields));
  return checkRules(rules) ? null : rules;
}

/**
 * @param {Rules} rules
 * @param {readonly Peg[]} pegs
 * @returns {"wrong_length" | "unknown_color" | null} Why it is refused, if it is.
 */
function checkRow(rules, pegs) {
  if (pegs.length !== rules.pegs) return "wrong_length";
  const symbols = symbolsOf(rules);
  return pegs.every((peg) => symbols.includes(peg)) ? null : "unknown_color";
}

/** @param {readonly Peg[]} pegs */
export const hasRepeat = (pegs) => new Set(pegs).size < pegs.length;

/**
 * @param {Rules} rules
 * @param {readonly Peg[]} guess
 * @returns {ReturnType<typeof checkRow> | "repeated_in_guess"} Why it is refused on any board, if it is.
 */
export function checkGuess(rules, guess) {
  const repeated = rules.distinct && hasRepeat(guess);
  return checkRow(rules, guess) ?? (repeated ? "repeated_in_guess" : null);
}

/**
 * @param {Rules} rules
 * @param {readonly Peg[]} code
 * @returns {ReturnType<typeof checkRow> | "repeated_color"} Why it is refused, if it is.
 */
export function checkCode(rules, code) {
  const repeated = !rules.repeats && hasRepeat(code);
  return checkRow(rules, code) ?? (repeated ? "repeated_color" : null);
}

/**
 * Draws uniformly from all legal codes.
 * @param {Rules} rules
 * @param {RandomBelow} random
 * @returns {Peg[]}
 */
export function drawCode(rules, random) {
  const symbols = symbolsOf(rules);
  return Array.from({ length: rules.pegs }, () => {
    const index = random(symbols.length);
    return rules.repeats ? symbols[index] : symbols.splice(index, 1)[0];
  });
}

/** @param {Rules} rules The letters that stand for their options, in replay links and stored ids. */
export function optionLetters({ repeats, gap, scoring, distinct, strict }) {
  const chosen = [!repeats, gap, scoring !== "classic", distinct, strict];
  return [..."ngvds"].filter((_, index) => chosen[index]).join("");
}

/** @param {Rules} rules The same for the same rules, and fit for an address. Stored ids depend on it. */
export const rulesKey = (rules) =>
  `${rules.pegs}-${rules.colors}x${rules.rows}${optionLetters(rules)}`;
