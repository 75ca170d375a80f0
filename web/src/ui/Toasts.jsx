import { useLayoutEffect, useState } from "preact/hooks";

/** @typedef {{text: string, id: number}} Toast */

const SHOWN_MS = 5000;

/** @type {((toast: Toast | null) => void)[]} */
let outlets = [];
let count = 0;

/**
 * Says something briefly. A modal dialog hides the rest of the page, from screen readers too,
 * so each has an outlet of its own and the topmost one speaks.
 * @param {string} text
 */
export function toast(text) {
  const id = ++count;
  outlets.at(-1)?.({ text, id });
  setTimeout(() => {
    if (id === count) for (const show of outlets) show(null);
  }, SHOWN_MS);
}

export function Toasts() {
  const [shown, show] = useState(/** @type {Toast | null} */ (null));
  useLayoutEffect(() => {
    outlets.push(show);
    return () => {
      outlets = outlets.filter((outlet) => outlet !== show);
    };
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {shown && (
        <p class="toast" key={shown.id}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
