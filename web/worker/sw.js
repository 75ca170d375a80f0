/** Keeps a whole release on the device, so that the game starts with no network. */

import "./alerts.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 1500;
const CACHE = `pegbreak-${RELEASE.name}`;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/assets/")) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  } else if (RELEASE.files.includes(pathname)) {
    event.respondWith(freshOrKept(request, pathname));
  } else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(freshOrKept(request, "/"));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
}

/** The release before this one stays, since a page that is still open may load a part of it. */
async function forgetOldReleases() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * Asks the network first, so that a new release shows at once, but does not wait long for it.
 * @param {Request} request
 * @param {string} path The kept file that stands in.
 */
async function freshOrKept(request, path) {
  const kept = await caches.match(path, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}
