/** A club's code and links, as people type and paste them. */

import { BETWEEN, plain } from "./roomId.js";

const CLUB_ID = /^[2-9A-HJKMNP-Z]{8}$/i;
const IN_LINK = /\/c\/((?:[^\p{L}\p{N}/?#]*[a-z\d]){8})(?![a-z\d])/iu;

/**
 * @param {string} text
 * @returns {string | null} Null unless a club could have that code.
 */
export function parseClubId(text) {
  const clean = plain(text);
  const id = (/\/c\//i.test(clean) ? (IN_LINK.exec(clean)?.[1] ?? "") : clean).replace(BETWEEN, "");
  return CLUB_ID.test(id) ? id.toUpperCase() : null;
}

/**
 * @param {string} id
 * @param {string} [secret] Makes it the private link that hands a member's place over.
 */
export const clubPath = (id, secret) =>
  `/c/${id}${secret ? `#member=${encodeURIComponent(secret)}` : ""}`;
