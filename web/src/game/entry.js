/** One finished game, as the history keeps it. Pegs are digits, which thousands of games load quickly. */

import { originOf } from "./entryId.js";
import { checkCode, checkGuess, parseRules } from "./rules.js";
import { scoreRow, strictClash } from "./scoring.js";

/** @import { ScoredRow } from "./scoring.js" */
/** @import { Ending, Rules, Strength } from "./types.js" */

export const KINDS = /** @type {const} */ ([
  "alone",
  "shared",
  "room",
  "daily",
  "party",
  "challenge",
]);

/**
 * @typedef {object} Entry
 * @property {string} id Its own, and the same on every device: see entryId.js.
 * @property {number} at When it ended, in milliseconds since 1970.
 * @property {typeof KINDS[number]} kind
 * @property {"breaker" | "maker"} role
 * @property {Rules} rules
 * @property {string} [code] Missing if none was set, or an earlier release never saw it.
 * @property {string[]} guesses
 * @property {string[]} [clues] Only without a code: each guess's exact and misplaced.
 * @property {Ending | "unseen"} ending An earlier release could miss the end.
 * @property {true} [peeked]
 * @property {true} [hinted]
 * @property {number} [member] In a party or challenge, the player's number.
 * @property {string} [day] Of a daily code.
 * @property {string} [player] On a shared device, the breaker's name. The maker is the opponent.
 * @property {string} [opponent] Empty for a default name. Missing unless there was exactly one.
 * @property {true} [nickname] The opponent's name is one.
 * @property {Strength} [computer] The opponent was a computer.
 * @property {"won" | "lost" | "draw"} [outcome] Of a duel or race.
 * @property {string} [reason] For that outcome. Like a mode, it may be newer than this page.
 * @property {import("./types.js").Settings["mode"]} [mode] Of a room.
 * @property {string} [rival] Tells the one human opponent from others, whatever their name.
 * @property {true} [late] A daily code that was finished after its day.
 */

const ENDINGS = /^(unseen|solved|out_of_(rows|time)|(maker_)?(resigned|left|absent))$/;
const LAST_MOMENT = Date.UTC(10_000);

/** @param {string} digits */
export const pegsOf = (digits) => [...digits].map(Number);

/**
 * @param {Entry} entry
 * @returns {ScoredRow[]}
 */
export function rowsOf({ rules, code, guesses, clues = [] }) {
  return guesses.map((guess, row) => {
    const pegs = pegsOf(guess);
    if (code) return scoreRow(rules, pegsOf(code), pegs);
    const [exact, misplaced] = pegsOf(clues[row]);
    return { pegs, exact, misplaced };
  });
}

/**
 * @param {unknown} value
 * @param {RegExp} pattern
 */
const matches = (value, pattern) => typeof value === "string" && pattern.test(value);

/** @param {any} at */
export const isMoment = (at) => Number.isInteger(at) && at >= 0 && at < LAST_MOMENT;

/** @param {unknown} value */
const isName = (value) => matches(value, /^.{0,400}$/s);

/** @param {unknown} value */
const isWord = (value) => matches(value, /^\w{1,40}$/);

/** @type {Record<string, (value: any) => boolean>} */
const REQUIRED = {
  id: (id) => matches(id, /^.{1,120}$/) && matches(originOf(id), /^.{1,100}$/),
  at: isMoment,
  kind: (kind) => KINDS.includes(kind),
  role: (role) => matches(role, /^(breaker|maker)$/),
  guesses: (guesses) => Array.isArray(guesses) && guesses.every((row) => matches(row, /^\d+$/)),
  ending: (ending) => matches(ending, ENDINGS),
};

/** @type {typeof REQUIRED} */
const OPTIONAL = {
  code: (code) => matches(code, /^\d+$/),
  clues: (clues) => Array.isArray(clues) && clues.every((row) => matches(row, /^[0-6]{2}$/)),
  peeked: (peeked) => peeked === true,
  hinted: (hinted) => hinted === true,
  member: (member) => Number.isSafeInteger(member) && member >= 0,
  day: (day) => matches(day, /^\d{4}-\d\d-\d\d$/) && Number.isFinite(Date.parse(day)),
  player: isName,
  opponent: isName,
  nickname: (nickname) => nickname === true,
  computer: (strength) => matches(strength, /^(easy|medium|expert)$/),
  outcome: (outcome) => matches(outcome, /^(won|lost|draw)$/),
  reason: isWord,
  mode: isWord,
  rival: isWord,
  late: (late) => late === true,
};

/**
 * An entry out of untrusted data, with nothing else that the data may carry.
 * @param {any} data
 * @returns {Entry | null}
 */
export function parseEntry(data) {
  const rules = parseRules(data?.rules);
  if (!rules) return null;
  const given = Object.entries(OPTIONAL).filter(([field]) => data[field] !== undefined);
  const fields = [...Object.entries(REQUIRED), ...given];
  if (!fields.every(([field, fits]) => fits(data[field]))) return null;
  const values = fields.map(([field]) => [field, data[field]]);
  const entry = /** @type {Entry} */ ({ ...Object.fromEntries(values), rules });
  return isPlayable(entry) ? entry : null;
}

/** @param {Entry} entry */
function isPlayable(entry) {
  const { rules, code, guesses, clues = [], ending } = entry;
  const fit =
    guesses.length <= rules.rows && !guesses.some((row) => checkGuess(rules, pegsOf(row)));
  if (!code) return fit && clues.length === guesses.length && ending !== "solved";
  const found = guesses.indexOf(code);
  const endsThere = found < 0 ? ending !== "solved" : found === guesses.length - 1;
  return fit && endsThere && !checkCode(rules, pegsOf(code)) && !breaksStrictRule(entry);
}

/** @param {Entry} entry */
function breaksStrictRule(entry) {
  const rows = entry.rules.strict ? rowsOf(entry) : [];
  return rows.some(({ pegs }, row) => strictClash(entry.rules, rows.slice(0, row), pegs));
}
