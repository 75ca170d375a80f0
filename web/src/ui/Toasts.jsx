import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/index.js";

/** @import { TextKey } from "../text/index.js" */

/**
 * @typedef {object} Toast
 * @property {string} text
 * @property {string} [topic] A toast replaces only the one on its own topic.
 * @property {any[]} [removed] What `undo` brings back.
 * @property {() => void} [undo]
 */

const SHOWN_MS = 5000;
const SHOWN_WITH_UNDO_MS = 20_000;

/** @type {((toasts: Toast[]) => void)[]} */
let outlets = [];
/** @type {Map<Toast, (typeof outlets)[number] | undefined>} Those on show, each with its outlet. */
const shown = new Map();

/** @param {string} [topic] */
const shownOn = (topic) => [...shown.keys()].find((toast) => toast.topic === topic);

function redraw() {
  for (const outlet of outlets)
    outlet([...shown.keys()].filter((one) => shown.get(one) === outlet));
}

/** @param {Toast} toast */
function hide(toast) {
  if (shown.delete(toast)) redraw();
}

/**
 * A modal dialog hides the rest of the page, from screen readers too, so each has an outlet of its
 * own and the topmost one speaks.
 * @param {Toast} toast
 */
function show(toast) {
  const earlier = shownOn(toast.topic);
  if (earlier) shown.delete(earlier);
  shown.set(toast, outlets.at(-1));
  redraw();
  setTimeout(() => hide(toast), toast.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS * (toast.topic ? 2 : 1));
}

/**
 * Says something briefly.
 * @param {string} text
 * @param {string} [topic] For news that is said only once: it stays longer, and no other replaces it.
 */
export const toast = (text, topic) => show({ text, topic });

/**
 * Says that things were removed, and offers them back together with those that are still on offer.
 * @template Thing
 * @param {TextKey} message It is given their `count`.
 * @param {Thing[]} things
 * @param {(things: Thing[]) => void} restore
 */
export function offerUndo(message, things, restore) {
  const removed = [...(shownOn(message)?.removed ?? []), ...things];
  const text = t(message, { count: removed.length });
  show({ text, topic: message, removed, undo: () => restore(removed) });
}

/** @param {Toast} toast */
function takeBack(toast) {
  hide(toast);
  toast.undo?.();
}

export function Toasts() {
  const [toasts, setToasts] = useState(/** @type {Toast[]} */ ([]));
  useLayoutEffect(() => {
    outlets.push(setToasts);
    return () => {
      outlets = outlets.filter((outlet) => outlet !== setToasts);
    };
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {toasts.map((toast) => (
        <p class="toast" key={toast}>
          {toast.text}
          {toast.undo && (
            <button type="button" onClick={() => takeBack(toast)}>
              {t("tool-undo")}
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
