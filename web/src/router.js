import { useEffect, useState } from "preact/hooks";

/** @type {Set<() => void>} */
const listeners = new Set();

function announce() {
  for (const listener of listeners) listener();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  announce();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.origin !== location.origin || link.target || link.download || modified) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/** From now on, ordinary links change the screen without loading the page again. */
export function startRouter() {
  addEventListener("popstate", announce);
  addEventListener("click", followLink);
}

/** The page's address; the component renders again when it changes. */
export function useAddress() {
  const [href, setHref] = useState(location.href);
  useEffect(() => {
    const update = () => setHref(location.href);
    listeners.add(update);
    update();
    return () => void listeners.delete(update);
  }, []);
  return new URL(href);
}
