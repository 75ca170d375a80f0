const ROOM_ID = /^[2-9A-HJKMNP-Z]{6}$/;

/**
 * Reads a typed room code or a pasted link, even one inside a sentence.
 * @param {string} text
 * @returns {{id: string, watch: boolean} | null}
 */
export function parseInvite(text) {
  const link = /\/r\/([a-z0-9-]+)\/?(\?\S*)?/i.exec(text);
  const id = (link?.[1] ?? text).replace(/[\s-]/g, "").toUpperCase();
  return ROOM_ID.test(id) ? { id, watch: new URLSearchParams(link?.[2]).has("watch") } : null;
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
export const transferPath = (id, secret) => `/r/${id}#seat=${secret}`;

/** @param {string} link */
export const transferSecretIn = (link) => /#seat=(\w{22,128})/.exec(link)?.[1];
