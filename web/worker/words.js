/** Keeps the languages that this device has used, in a cache beside each release's. */

import { cacheNames } from "workbox-core";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} release The name of its cache. */
export const wordsCacheOf = (release) => `${release}-words`;

/** @param {string} name A cache's. */
export const isWordsCache = (name) => name.endsWith(wordsCacheOf(""));

/** @param {string} url English is not among these: it stands in for any other, so it is always kept. */
export const translationIn = (url) =>
  /assets\/(?!en-)(.+?)-(first|entrance|later)-.+\.ftl$/.exec(url)?.[1];

/** @param {string[]} urls All files of this release. */
export function keepLanguagesInUse(urls) {
  /** @param {string | undefined} language */
  async function keep(language) {
    const cache = await caches.open(wordsCacheOf(cacheNames.precache));
    for (const url of urls.filter((url) => language && translationIn(url) === language)) {
      if (!(await cache.match(url))) await cache.add(url);
    }
  }

  async function keepAsBefore() {
    for (const name of (await caches.keys()).filter(isWordsCache)) {
      const kept = await (await caches.open(name)).keys();
      for (const { url } of kept) await keep(translationIn(url));
    }
  }

  worker.addEventListener("install", (event) => event.waitUntil(keepAsBefore()));
  worker.addEventListener("message", (event) => {
    if (event.data?.language) event.waitUntil(keep(event.data.language));
  });
}
