import { useLayoutEffect, useState } from "preact/hooks";

/** @typedef {{label: string, act: () => void}} Action */
/** @typedef {{text: string, action?: Action, id: number}} Toast */

const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 20_000;

/** @type {((toast: Toast | null) => void)[]} */
let outlets = [];
let count = 0;

/**
 * Says something briefly. A modal dialog hides the rest of the page, from screen readers too,
 * so each has an outlet of its own and the topmost one speaks.
 * @param {string} text
 * @param {Action} [action]
 */
export function toast(text, action) {
  const id = ++count;
  outlets.at(-1)?.({ text, action, id });
  setTimeout(() => id === count && hide(), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

function hide() {
  for (const show of outlets) show(null);
}

/** @param {Action} [action] */
function take(action) {
  hide();
  action?.act();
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
          {shown.action && (
            <button type="button" onClick={() => take(shown.action)}>
              {shown.action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
