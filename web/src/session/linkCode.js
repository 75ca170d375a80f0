/** The codes that make a device a player's, as people type and paste them. */

import { randomBelow } from "../device/random.js";
import { ALPHABET, BETWEEN, plain } from "./typedId.js";

/**
 * @typedef {object} Code
 * @property {"link" | "recovery" | "move"} kind A move is from another of the server's names.
 * @property {string} code
 * @property {string} [next] The path that a move leads on to.
 */

const LINK_LENGTH = 10;
const RECOVERY_LENGTH = 21;
const CODE = new RegExp(`^[${ALPHABET}]+$`, "i");
const IN_LINK = /\/link\/?(?:\?[^#\s]*)?#((?:[^\p{L}\p{N}]*[a-z\d]){10})(?![a-z\d])/iu;
const RECOVERY_IN_TEXT = /\b((?:[a-z\d]{3}-){6}[a-z\d]{3})\b/i;
const MOVE = /^\/link#move=(\w{22,128})(\/(?![/\\]).*)$/;

/** With no vowel, nor a digit that passes for one, only a few words can be made out. */
const DRAWN = ALPHABET.replace(/[AEUY34]/g, "");
const WORDS =
  /FC?K|KKK|XXX|BBW|PTHC|BD[S5]M|N[S5]FW|N[G69]R|DCK|(?:CN|[S5]H)[T7]|W[T7]F|FDP|N[T7]M/;

/** @returns {string} One of about 2^46. */
export function newLinkCode() {
  const code = Array.from({ length: LINK_LENGTH }, () => DRAWN[randomBelow(DRAWN.length)]).join("");
  return WORDS.test(code) ? newLinkCode() : code;
}

/**
 * @param {string} token
 * @param {string} next
 */
export const movePath = (token, next) => `/link#move=${token}${next}`;

/**
 * A code as it is typed, or a link to one, even inside a sentence.
 * @param {string} text
 * @returns {Code | null}
 */
export function readCode(text) {
  const move = MOVE.exec(text);
  if (move) return { kind: "move", code: move[1], next: move[2] };
  const clean = plain(text);
  const found = RECOVERY_IN_TEXT.exec(clean)?.[1] ?? IN_LINK.exec(clean)?.[1] ?? clean;
  const code = found.replace(BETWEEN, "");
  if (!CODE.test(code) || ![LINK_LENGTH, RECOVERY_LENGTH].includes(code.length)) return null;
  return { kind: code.length === LINK_LENGTH ? "link" : "recovery", code: code.toUpperCase() };
}

/** @param {string} code */
export const grouped = (code) =>
  code.replace(code.length === LINK_LENGTH ? /.{5}(?!$)/g : /.{3}(?!$)/g, "$&-");
