/** Shows alerts, and opens the game that one is about. */

import { subscribeAgain } from "../src/features/alerts/renewal.js";
import { directionOf } from "../src/text/direction.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {NotificationOptions & {title?: string, url?: string}} Alert */

worker.addEventListener("push", (event) => event.waitUntil(show(alertIn(event))));

worker.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(subscribeAgain(worker.registration.pushManager)),
);

// From a tab that is hidden, but still connected.
worker.addEventListener("message", (event) => {
  if (event.data?.alert) event.waitUntil(show(event.data.alert));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

/**
 * Browsers end a subscription whose pushes show nothing, so even an unreadable one is an alert.
 * @param {PushEvent} event
 * @returns {Alert}
 */
function alertIn({ data }) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @type {Promise<unknown>} */
let showing = Promise.resolve();

/** @param {Alert} alert Each waits for the last, or two that come together would miss each other. */
function show(alert) {
  showing = showing.catch(() => {}).then(() => replace(alert));
  return showing;
}

/** @param {Alert} alert One for each game: a later one replaces it, and sounds again. */
async function replace({ title = "Pegbreak", body, tag = "pegbreak", url = "/", lang, silent }) {
  // Safari ignores the tag.
  const shown = await worker.registration.getNotifications().catch(() => []);
  for (const earlier of shown) if (earlier.data === url) earlier.close();
  /** @type {NotificationDirection} */
  const dir = lang ? directionOf(lang) : "auto";
  const options = {
    body,
    tag,
    lang,
    dir,
    silent,
    renotify: true,
    icon: "/icon-192.png",
    data: url,
  };
  return worker.registration.showNotification(title, options);
}

/** @param {string} url Only its path counts, so an alert cannot lead to another site. */
async function open(url) {
  const { pathname } = new URL(url, location.origin);
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === pathname);
  return tab ? tab.focus() : worker.clients.openWindow(location.origin + pathname);
}
