/**
 * Which game an entry is. Its id is `ORIGIN~SUFFIX`, where the origin is `room/game/breaker/role`.
 * The server chooses the suffix of a game that it ran. For any other it is a hash of how the game
 * went, so every device gives one game the same id without asking another.
 *
 * The origin alone is not enough. A saved game that was copied can end differently on each device,
 * and all the players of a party have the same origin.
 */

import { hash } from "./hash.js";
import { rulesKey } from "./rules.js";

/** @import { Entry } from "./entry.js" */

const SUFFIX = /~[^~/]*$/;
const REVIVAL = /~([^~/]*)\.(\d+)$/;

/** @param {string} id */
export const originOf = (id) => String(id).replace(SUFFIX, "");

/** @param {string} id How often its game has been deleted and brought back. */
const revivalsOf = (id) => Number(REVIVAL.exec(id)?.[2] ?? 0);

/**
 * A deleted id never comes back, so its game returns under the next one, on which all devices agree.
 * @param {string} id
 */
export function revived(id) {
  const first = SUFFIX.test(id) ? id.replace(REVIVAL, "~$1") : `${id}~`;
  return `${first}.${revivalsOf(id) + 1}`;
}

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

/**
 * Of two entries of one origin, whether the first makes the second needless. Where each covers the
 * other, every device keeps the same one: the server's own, or else by their ids.
 * @param {Entry} one
 * @param {Entry} other
 */
export function replaces(one, other) {
  if (!covers(one, other)) return false;
  if (!covers(other, one)) return true;
  const rank = (/** @type {Entry} */ game) =>
    2 * revivalsOf(game.id) + Number(game.id !== withOwnId(game).id);
  return rank(one) === rank(other) ? one.id < other.id : rank(one) > rank(other);
}

/** @param {Entry} entry An earlier release took a party's round that it missed to have run out of time. */
const mayBeCutShort = ({ kind, ending }) =>
  ending === "out_of_time" && (kind === "party" || kind === "challenge");
