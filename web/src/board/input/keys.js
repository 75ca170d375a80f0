/** The keys. They work wherever the focus is, unless a field or a dialog has it. */

import { useRef } from "preact/hooks";
import { symbolsOf } from "../../game/rules.js";
import { useEvents } from "../../ui/hooks.js";
import { SECOND_TAP_MS } from "../../ui/tapGuard.js";
import { pegFace } from "../describe.js";
import { spotOf } from "./spots.js";

/** @import { Rules } from "../../game/types.js" */
/** @import { Edit } from "./editor.js" */
/** @import { Editing } from "./useEditing.js" */

/** @type {Record<string, Edit | undefined>} */
const EDITS = {
  ArrowLeft: { type: "step", by: -1 },
  ArrowRight: { type: "step", by: 1 },
  Backspace: { type: "erase" },
  Delete: { type: "erase" },
  N: { type: "pencil" },
  P: { type: "pin_cursor" },
  U: { type: "unpin_all" },
  Escape: { type: "empty_hand" },
};

/** When Enter was last pressed, unless there has been other input since. It outlasts any one board. */
let enteredAt = -Infinity;

/**
 * What is printed on a key. Where that is no Latin letter or digit, as on a Russian keyboard or a
 * French one's top row, it is what a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
export function nameOf({ key, code }) {
  if (/^[a-z\d?]$/i.test(key)) return key.toUpperCase();
  const inPlace = /^[\p{L}\p{M}]$/u.test(key) ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/;
  return inPlace.exec(code)?.[1] ?? key;
}

/** @param {KeyboardEvent} event Whether it is meant for the browser. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/**
 * The peg that a key places, if any.
 * @param {Rules} rules
 * @param {string} name
 */
export const pegFor = (rules, name) =>
  symbolsOf(rules).find((symbol) => [String(symbol), pegFace(symbol, rules)].includes(name));

/**
 * @param {Rules} rules
 * @param {string} name
 * @returns {Edit | undefined}
 */
function editFor(rules, name) {
  const peg = pegFor(rules, name);
  return peg === undefined ? EDITS[name] : { type: "type", peg };
}

/**
 * @param {KeyboardEvent} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {KeyboardEvent} event */
function belongsElsewhere(event) {
  return (
    event.defaultPrevented ||
    isShortcut(event) ||
    isWithin(event, "input, textarea, select") ||
    document.querySelector(":modal") !== null
  );
}

/**
 * @param {Rules} rules
 * @param {Editing} editing
 * @param {(() => Edit) | undefined} fill Copies the last row, or draws a code.
 * @param {() => void} focusCursor
 * @param {() => void} [onShowKeys]
 */
export function useKeys(rules, editing, fill, focusCursor, onShowKeys) {
  /** Where a finger or the mouse left the focus, which the player did not choose. */
  const strayFocus = useRef(/** @type {Element | null} */ (null));
  useEvents(["pointerup"], () => {
    strayFocus.current = editing.active ? document.activeElement : null;
    enteredAt = -Infinity;
  });

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const name = nameOf(event);
    const twice = event.repeat || event.timeStamp - enteredAt < SECOND_TAP_MS;
    enteredAt = name === "Enter" ? event.timeStamp : -Infinity;
    if (name === "Tab") strayFocus.current = null;
    if (belongsElsewhere(event)) return;
    if (name === "?") onShowKeys?.();
    const edit = name === "R" ? fill?.() : editFor(rules, name);
    if (event.repeat && (edit?.type === "pin_cursor" || edit?.type === "pencil")) return;

    // A control that the keys were brought to keeps its own Enter.
    const confirms =
      name === "Enter" &&
      (spotOf(event.target)?.kind === "hole" ||
        !isWithin(event, "button, a, summary") ||
        (editing.active && event.target === strayFocus.current));
    if (!edit && !confirms) return;

    if (edit || !twice) editing.type(edit ?? "enter");
    if (!editing.active && editing.hand.kind !== "pencil") return;
    event.preventDefault();
    focusCursor();
  }

  useEvents(["keydown"], /** @type {EventListener} */ (onKeyDown), document);
}
