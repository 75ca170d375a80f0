/** What tells clubs apart at a glance: a colour with its own shape, and the title's initials. */

import { hash } from "../../game/hash.js";
import { charactersOf } from "../../game/names.js";

/** As many as `club.css` draws. */
const LOOKS = 8;

/**
 * A club's look follows from its id, unless one that the player joined earlier has it.
 * @param {string} id
 * @param {string[]} joined
 */
export function lookOf(id, joined) {
  const taken = new Set();
  let look = 0;
  for (const club of [...joined, id]) {
    if (taken.size === LOOKS) taken.clear();
    look = hash(club) % LOOKS;
    while (taken.has(look)) look = (look + 1) % LOOKS;
    if (club === id) break;
    taken.add(look);
  }
  return look;
}

/** @param {string} title "Maths 7B" gives 7B, "Period 3" P3, "The Okafors" O and "Foxes 🦊" 🦊. */
export function initialsOf(title) {
  const picture = charactersOf(title).find((one) => /\p{Emoji_Presentation}|\ufe0f/u.test(one));
  if (picture) return picture;
  const all = title.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu) ?? [title];
  const words = all.filter(
    (word, at) => at > 0 || all.length < 2 || !/^(the|l[ao]s?|el)$/i.test(word),
  );
  const first = (word = "") => charactersOf(word)[0] ?? "";
  const numbered = words.findIndex((word) => /^\D?\d{1,2}\D?$/u.test(word));
  const [number, next] = words.slice(numbered);
  if (numbered < 0) return first(words[0]) + first(words.slice(1).findLast((it) => /^\D/.test(it)));
  if (/\D/.test(number)) return number;
  return next ? number + first(next) : (numbered > 0 ? first(words[0]) : "") + number;
}
