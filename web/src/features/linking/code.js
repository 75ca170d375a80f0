/** The code that brings two devices together. */

import { randomBelow } from "../../device/random.js";
import { BETWEEN, plain } from "../../session/roomId.js";

const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH = 10;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`, "i");
const IN_LINK = /\/link\/?(?:\?[^#\s]*)?#((?:[^\p{L}\p{N}]*[a-z\d]){10})(?![a-z\d])/iu;

export const newLinkCode = () =>
  Array.from({ length: LENGTH }, () => ALPHABET[randomBelow(ALPHABET.length)]).join("");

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
