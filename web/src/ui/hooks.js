import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/**
 * A stored value; the component renders again when it changes.
 * @template T
 * @param {import("../device/storage.js").Stored<T>} store
 */
export function useStored(store) {
  const [value, setValue] = useState(store.get);
  // Before the first paint, or a change made just after it would go unseen for a moment.
  useLayoutEffect(() => {
    const update = () => setValue(store.get);
    update();
    return store.subscribe(update);
  }, [store]);
  return value;
}

/** @param {string} query */
export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** @param {string} [subject] What the tab says before the product's name. */
export function useTitle(subject) {
  useEffect(() => {
    document.title = subject ? `${subject} · Pegbreak` : "Pegbreak";
  }, [subject]);
}

/** Whether the browser knows that it has no network. */
export function useOffline() {
  const [online, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const update = () => setOnline(navigator.onLine);
    const events = ["online", "offline"];
    update();
    for (const event of events) addEventListener(event, update);
    return () => {
      for (const event of events) removeEventListener(event, update);
    };
  }, []);
  return !online;
}
