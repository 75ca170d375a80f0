/** @type {Set<string>} Rooms that this page has just made in order to be watched. Each opens on its link, once. */
export const inviteFirst = new Set();
