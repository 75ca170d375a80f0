/** Gathers two packaged word lists for the server's `common/rudeness.py`. No page loads them. */

import { cuss as en } from "cuss";
import { cuss as arabizi } from "cuss/ar-latn";
import { cuss as es } from "cuss/es";
import { cuss as fr } from "cuss/fr";
import { cuss as it } from "cuss/it";
import { cuss as pt } from "cuss/pt";
import { cuss as ptPT } from "cuss/pt-pt";
// @ts-expect-error It has no types.
import naughty from "naughty-words";

const CREDITS = [
  "cuss, by Titus Wormer (MIT): https://github.com/words/cuss",
  "List of Dirty, Naughty, Obscene and Otherwise Bad Words, by Shutterstock (CC BY 4.0): https://github.com/LDNOOBW/naughty-words-js",
];

/** cuss's rating for a word that is seldom used in any other sense. */
const SURE = 2;

export function rudeWords() {
  const { tlh: _klingon, ...lists } = naughty;
  /** @type {Record<string, string[]>} */
  const words = structuredClone(lists);
  const rated = { en, es, fr, it, pt, "pt-PT": ptPT, "ar-Latn": arabizi };
  for (const [language, ratings] of Object.entries(rated)) {
    const sure = Object.keys(ratings).filter((word) => ratings[word] === SURE);
    words[language] = [...(words[language] ?? []), ...sure];
  }
  return { credits: CREDITS, words };
}
