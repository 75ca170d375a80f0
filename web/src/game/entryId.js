/**
 * Which game an entry is. Its id is `ORIGIN~DIGEST`: where it was played, as `room/game/breaker/role`,
 * and a hash of how it went. Every device gives one game the same id without asking another.
 *
 * The origin alone is not enough. A saved game that was copied can end differently on each device,
 * and all the players of a party have the same origin.
 */

import { hash } from "./hash.js";
import { rulesKey } from "./rules.js";

/** @import { Entry } from "./entry.js" */

const DIGEST = /~[0-9a-z]+$/;

/** @param {string} id */
export const originOf = (id) => String(id).replace(DIGEST, "");

/** @param {Entry} entry Those that an earlier release stored go by their origin alone. */
export const hasOwnId = ({ id }) => DIGEST.test(id);

/**
 * Ids are stored and exchanged, so what goes into them must never change. It is only what every
 * device knows alike: not when the end was seen, the names, or the hints.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function withOwnId(entry) {
  const { id, member, rules, code, guesses, ending, peeked } = entry;
  const digest = hash([member, rulesKey(rules), code, guesses, ending, peeked].join("/"));
  return { ...entry, id: `${originOf(id)}~${digest.toString(36)}` };
}

/**
 * Whether two entries of one origin are the same game, of which the first has seen at least as much.
 * @param {Entry} whole
 * @param {Entry} part
 */
export function covers(whole, part) {
  const agrees = (/** @type {"member" | "code" | "peeked"} */ field) =>
    part[field] === undefined || part[field] === whole[field];
  const endsAlike =
    part.ending === whole.ending &&
    part.peeked === whole.peeked &&
    part.guesses.length === whole.guesses.length;
  return (
    rulesKey(part.rules) === rulesKey(whole.rules) &&
    agrees("member") &&
    agrees("code") &&
    agrees("peeked") &&
    part.guesses.every((guess, row) => guess === whole.guesses[row]) &&
    (endsAlike || part.ending === "unseen" || (mayBeCutShort(part) && whole.ending !== "unseen"))
  );
}

/** @param {Entry} entry A party's round that ended with the page closed is taken to have run out of time. */
const mayBeCutShort = ({ kind, ending }) =>
  ending === "out_of_time" && (kind === "party" || kind === "challenge");
