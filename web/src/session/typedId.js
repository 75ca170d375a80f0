/** IDs and links, as people type, paste and dictate them. The server reads them alike. */

/** The characters of IDs and keys. None looks like another. */
export const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
export const BETWEEN = /[^\p{L}\p{N}]/gu;

/**
 * Unicode keeps each script's digits in a run from 0 to 9.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = Number(digit.codePointAt(0));
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

/** @param {string} text */
export const unescaped = (text) =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** @param {string} text */
export const plain = (text) =>
  unescaped(text)
    .normalize("NFKC")
    .replace(UNSEEN, "")
    .replace(/\p{Nd}/gu, digitValue);

/**
 * An ID as it is typed, or out of a link, even one inside a sentence.
 * @param {string} text
 * @param {"r" | "c"} folder What comes before it in a link.
 * @param {number} length
 */
export function readId(text, folder, length) {
  const clean = plain(text);
  const inLink = new RegExp(
    String.raw`/${folder}/((?:[^\p{L}\p{N}/?#]*[a-z\d]){${length}})(?![a-z\d])`,
    "iu",
  );
  const isLink = clean.toLowerCase().includes(`/${folder}/`);
  const id = (isLink ? (inLink.exec(clean)?.[1] ?? "") : clean).replace(BETWEEN, "");
  return new RegExp(`^[${ALPHABET}]{${length}}$`, "i").test(id) ? id.toUpperCase() : null;
}
