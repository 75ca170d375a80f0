/** The ID and the links of a club. */

import { readId } from "./typedId.js";

/** @param {string} text Gives null unless a club could have that ID. */
export const parseClubId = (text) => readId(text, "c", 8);

/**
 * @param {string} id
 * @param {string} [secret] Makes it the private link that hands a member's place over.
 */
export const clubPath = (id, secret) =>
  `/c/${id}${secret ? `#member=${encodeURIComponent(secret)}` : ""}`;
