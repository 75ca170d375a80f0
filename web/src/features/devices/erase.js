/** Takes a player out of this browser. */

import { eraseCookie } from "../../device/cookie.js";
import { erased, erasing, restartTab } from "../../device/erasing.js";
import { hasToken, newToken, token } from "../../device/identity.js";
import { sealStorage } from "../../device/storage.js";
import { unlinkToken } from "../../session/socket.js";
import { dropHistory } from "../../session/sync.js";
import { leaveWish } from "../alerts/renewal.js";

/** Some browsers never answer while their push service or their storage is stuck. */
const PATIENCE_MS = 10_000;

/** @param {Promise<unknown>} work */
const patiently = (work) =>
  Promise.race([work.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

let begun = false;

export async function erase() {
  const why = erasing.get();
  if (begun || !why) return;
  begun = true;
  sealStorage();
  erased.set(why);
  if (why === "left" && hasToken()) await unlinkToken();
  const [isCookieGone] = await Promise.all([eraseCookie(), patiently(endAlerts())]);
  await patiently(dropHistory());
  try {
    // The other tabs hear this, and restart.
    localStorage.clear();
  } catch {
    // Blocked, so it holds nothing.
  }
  sealStorage(false);
  // It keeps the cookie from being asked, and replaces it once the server is in reach.
  if (!isCookieGone) token.set(newToken());
  restartTab();
}

async function endAlerts() {
  navigator.clearAppBadge?.().catch(() => {});
  await leaveWish(null);
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
  for (const notification of (await worker?.getNotifications()) ?? []) notification.close();
}
