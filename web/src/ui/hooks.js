import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isOffline, network } from "./network.js";

/**
 * A stored value; the component renders again when it changes.
 * @template T
 * @param {import("../device/storage.js").Readable<T>} store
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

/**
 * Calls the latest `listener` on each of these events, for as long as the component is shown.
 * It is bound once: a listener that is bound again in the middle of an event would miss it.
 * @param {string[]} types
 * @param {(event: Event) => void} listener
 * @param {EventTarget} [target]
 */
export function useEvents(types, listener, target = window) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const shown = new AbortController();
    const hear = (/** @type {Event} */ event) => latest.current(event);
    for (const type of types) target.addEventListener(type, hear, { signal: shown.signal });
    return () => shown.abort();
  }, [target]);
}

/** @param {string} query */
export function useMedia(query) {
  const media = useMemo(() => matchMedia(query), [query]);
  useEvents(["change"], useRedraw(), media);
  return media.matches;
}

/** A function that renders the component again. */
export function useRedraw() {
  const [, redraw] = useState({});
  return () => redraw({});
}

/** @param {string} [subject] What the tab says before the product's name. */
export function useTitle(subject) {
  useEffect(() => {
    document.title = subject ? `${subject} · Pegbreak` : "Pegbreak";
  }, [subject]);
}

/** Whether there is no network that reaches the server. */
export function useOffline() {
  useEvents(["online", "offline"], useRedraw(), network);
  return isOffline();
}
