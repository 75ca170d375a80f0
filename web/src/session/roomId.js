/** Room codes and links, as people type, paste and dictate them. The server reads codes alike. */

const ROOM_ID = /^[2-9A-HJKMNP-Z]{6}$/;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
export const BETWEEN = /[^\p{L}\p{N}]/gu;
const IN_LINK = /\/r\/((?:[^\p{L}\p{N}/?#]*[a-z\d]){6})(?![a-z\d])/iu;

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
const unescaped = (text) =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** @param {string} text */
export const plain = (text) =>
  unescaped(text)
    .normalize("NFKC")
    .replace(UNSEEN, "")
    .replace(/\p{Nd}/gu, digitValue);

/**
 * The six letters and digits of a code, or of a link, even one inside a sentence.
 * @param {string} text
 */
function readRoomId(text) {
  const clean = plain(text);
  const id = (/\/r\//i.test(clean) ? (IN_LINK.exec(clean)?.[1] ?? "") : clean).replace(BETWEEN, "");
  return /^[A-Za-z\d]{6}$/.test(id) ? id.toUpperCase() : null;
}

/**
 * @param {string} text
 * @returns {{id: string, watch: boolean} | null} Null unless a room could have that code.
 */
export function parseInvite(text) {
  const id = readRoomId(text);
  return id && ROOM_ID.test(id) ? { id, watch: /[?&]watch(?![a-z\d])/i.test(plain(text)) } : null;
}

/** @param {{id: string, watch?: boolean}} invite */
export function roomPath({ id, watch }) {
  return `/r/${id}${watch ? "?watch" : ""}`;
}

/**
 * The private link that moves a seat. A fragment is never sent to a server or logged by a proxy.
 * @param {string} id
 * @param {string} secret
 */
export const transferPath = (id, secret) => `/r/${id}#seat=${encodeURIComponent(secret)}`;

/**
 * A secret may be any text, but one that ends like a sentence has brought that along.
 * @param {string} link
 * @param {"seat" | "member"} [of]
 */
export function transferSecretIn(link, of = "seat") {
  const secret = new RegExp(`#${of}=(\\S+)`, "i").exec(link)?.[1];
  return secret && unescaped(secret).replace(/[\p{Term}\p{QMark}\p{Pe}\p{DI}>…]+$/u, "");
}
