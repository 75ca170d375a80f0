/** The code that brings two devices together. */

import { randomBelow } from "../../device/random.js";
import { BETWEEN, plain } from "../../session/roomId.js";

const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH = 10;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`, "i");
const IN_LINK = /\/link\/?(?:\?[^#\s]*)?#((?:[^\p{L}\p{N}]*[a-z\d]){10})(?![a-z\d])/iu;

/** With no vowel, nor a digit that passes for one, only a few words can be made out. */
const DRAWN = ALPHABET.replace(/[AEUY34]/g, "");
const WORDS = /FC?K|KKK|XXX|BBW|PTHC|BD[S5]M|N[S5]FW|N[G69]R|DCK|(?:CN|[S5]H)[T7]|W[T7]F|FDP|N[T7]M/;

/** @returns {string} One of about 2^46. */
export function newLinkCode() {
  const code = Array.from({ length: LENGTH }, () => DRAWN[randomBelow(DRAWN.length)]).join("");
  return WORDS.test(code) ? newLinkCode() : code;
}

/**
 * A code as it is typed, or a link to one, even inside a sentence.
 * @param {string} text
 */
export function readLinkCode(text) {
  const clean = plain(text);
  const code = (IN_LINK.exec(clean)?.[1] ?? clean).replace(BETWEEN, "");
  return CODE.test(code) ? code.toUpperCase() : null;
}

/** @param {string} code */
export const grouped = (code) => `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
