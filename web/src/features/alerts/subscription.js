/** Keeps the browser's push subscription, and the server's copy of it, as the player wants them. */

import { alerts, changeAlerts } from "../../device/alerts.js";
import { findToken } from "../../device/cookie.js";
import { askOnce } from "../../session/socket.js";
import { languageCode } from "../../text/index.js";
import { isPermitted } from "./obstacle.js";
import { leaveWish, subscriptionForServer, zoneFor } from "./renewal.js";

/** The server forgets a subscription that is never renewed. */
const RENEW_MS = 24 * 3600 * 1000;
/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 20_000;

/** @typedef {{worked: boolean, reason?: string}} Outcome The reason is that of a refusal. */

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Does one thing at a time, so that a quick on and off ends as off.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Outcome>}
 */
function inTurn(work) {
  const impatience = () => new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const outcome = last
    .then(() => Promise.race([work(), impatience()]))
    .then(
      () => ({ worked: true }),
      (error) => ({ worked: false, reason: error?.reason }),
    );
  last = outcome;
  return outcome;
}

/**
 * Call it straight from a tap, or the browser will not ask for permission.
 * @param {import("../../device/alerts.js").Extras} extras
 * @returns {Promise<Outcome>}
 */
export async function turnOn(extras) {
  if ((await Notification.requestPermission()) !== "granted") return { worked: false };
  return inTurn(async () => {
    await subscribe({ ...alerts.get(), ...extras });
    changeAlerts({ on: true, ...extras });
  });
}

/** Unsubscribes in the browser and on the server. Either one stops the alerts. */
export function turnOff() {
  return inTurn(async () => {
    changeAlerts({ on: false, daily: false, clubs: false, told: "" });
    await leaveWish(null);
    const subscription = await (await pushManager()).getSubscription();
    if (!subscription) return;
    const { endpoint } = subscription;
    await Promise.allSettled([subscription.unsubscribe(), tell("push:unsubscribe", { endpoint })]);
  });
}

/** Tells the server of a new language, time zone, token or endpoint. A failure waits for next time. */
export function renew() {
  return inTurn(async () => alerts.get().on && isPermitted() && subscribe(alerts.get()));
}

/** @param {{daily: boolean, clubs: boolean}} extras */
async function subscribe({ daily, clubs }) {
  const subscription = /** @type {import("../../game/protocol.js").PushSubscription} */ (
    /** @type {unknown} */ ((await subscriptionForServer(await pushManager())).toJSON())
  );
  const token = await findToken();
  const wish = { language: languageCode(), site: location.origin, daily, clubs };
  await leaveWish({ token, ...wish });
  const { utc_offset } = zoneFor(wish);
  const told = [
    subscription.endpoint,
    wish.language,
    daily,
    clubs,
    utc_offset,
    token.slice(0, 6),
  ].join();
  if (told === alerts.get().told && Math.abs(Date.now() - alerts.get().toldAt) < RENEW_MS) return;
  await tell("push:subscribe", { subscription, ...wish, utc_offset });
  changeAlerts({ told, toldAt: Date.now() });
}

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/**
 * Throws unless the server takes the command.
 * @template {"push:subscribe" | "push:unsubscribe"} Name
 * @param {Name} command
 * @param {import("../../game/types.js").Commands[Name]["argument"]} argument
 */
async function tell(command, argument) {
  const answer = await askOnce(command, argument);
  if (!answer.ok) throw answer.error;
}
