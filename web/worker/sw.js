/** Keeps a whole release on the device, so that the game starts with no network. */

import "./alerts.js";
import { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheFallbackPlugin, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { isWordsCache, keepLanguagesInUse, translationIn, wordsCacheOf } from "./words.js";

/** @import { PrecacheEntry } from "workbox-precaching" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
const files = /** @type {PrecacheEntry[]} */ (/** @type {any} */ (self).__WB_MANIFEST);

// Each release has a cache of its own. The page changes whenever any of its files does.
setCacheNameDetails({
  prefix: "pegbreak",
  suffix: files.find(({ url }) => url === PAGE)?.revision ?? "",
});

// The network comes first, so that a new release shows at once, but it is not waited for long.
const freshPage = new NetworkOnly({
  networkTimeoutSeconds: 1.5,
  plugins: [
    {
      fetchDidSucceed: async ({ response }) =>
        response.status < 500 ? response : Promise.reject(),
    },
    new PrecacheFallbackPlugin({ fallbackURL: PAGE }),
  ],
});
registerRoute(new NavigationRoute(freshPage, { denylist: [/^\/api\//] }));

precacheAndRoute(files.filter(({ url }) => !translationIn(url)));
keepLanguagesInUse(files.map(({ url }) => url));

// A page that is still open may load a part of the release before this one, so that release stays.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

async function forgetOlderReleases() {
  const names = await caches.keys();
  const before = names.findLast((name) => name !== cacheNames.precache && !isWordsCache(name));
  const kept = [cacheNames.precache, before ?? ""].flatMap((name) => [name, wordsCacheOf(name)]);
  await Promise.all(names.map((name) => kept.includes(name) || caches.delete(name)));
}

worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderReleases()));
worker.skipWaiting();
clientsClaim();
