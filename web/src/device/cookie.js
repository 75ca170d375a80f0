/**
 * The server's cookie keeps a copy of this device's token, which outlives erased storage. So a new
 * token is made only once the server has said that there is no such copy.
 */

import { newToken, token } from "./identity.js";
import { stored, thisTab } from "./storage.js";

const PATIENCE_MS = 8000;

/** The server's public address, if this page is under another of its names. */
export const publicUrl = stored("publicUrl", {
  version: 1,
  area: thisTab,
  parse: (saved) => (typeof saved === "string" ? saved : ""),
});

/**
 * The cookie's token, or null if there is none, or undefined if that is not known.
 * @param {import("../game/protocol.js").KeepToken} body
 */
async function post(body) {
  const response = await fetch("/api/cookie", {
    method: "POST",
    body: JSON.stringify(body),
    // Under the page's own policy, some browsers would not say the origin.
    referrerPolicy: "origin",
    keepalive: true,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  // Where a proxy turns these away for good, no cookie was ever set, and play must go on.
  if (response && [403, 404, 405].includes(response.status)) return null;
  /** @type {import("../game/protocol.js").KeptToken | undefined} */
  const kept = await response?.json().catch(() => {});
  if (!kept?.ok) return;
  publicUrl.set(kept.public_url ?? "");
  return kept.token;
}

/** @type {Promise<boolean> | undefined} */
let asking;
let restored = false;

/** Whether this page has had its token from the cookie. */
export const wasRestored = () => restored;

/** Takes the cookie's token, if there is one. Settles with whether the server has answered. */
function restore() {
  asking ??= post({}).then((kept) => {
    if (kept === undefined) asking = undefined;
    else if (kept && !token.get()) {
      restored = true;
      token.set(kept);
    }
    return kept !== undefined;
  });
  return asking;
}

/** This device's token. It is empty if there is none and the server could not be asked. */
export async function findToken() {
  if (!token.get() && (await restore()) && !token.get()) token.set(newToken());
  return token.get();
}

/** Renews the cookie from the token, or restores the token from the cookie. */
export function keepCookie() {
  if (!token.get()) return void restore();
  // Should the storage be erased under this page, the cookie is asked anew.
  asking = undefined;
  post({ token: token.get() });
}

/** Settles with whether the cookie is gone. */
export const eraseCookie = async () => (await post({ token: null })) === null;
