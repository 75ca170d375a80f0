/** The ID and the links of a room or party. */

import { plain, readId, unescaped } from "./typedId.js";

/**
 * @param {string} text
 * @returns {{id: string, watch: boolean} | null} Null unless a room could have that ID.
 */
export function parseInvite(text) {
  const id = readId(text, "r", 6);
  return id ? { id, watch: /[?&]watch(?![a-z\d])/i.test(plain(text)) } : null;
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
