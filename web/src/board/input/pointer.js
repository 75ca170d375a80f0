/**
 * The one path for mouse, touch and pen. Elements only say which spot they are; the board
 * listens once, and turns a tap, a drag or a long press on a spot into an edit.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { startDrag } from "./drag.js";
import { spotElement, spotOf } from "./spots.js";

/** @import { Drag, Landing } from "./drag.js" */
/** @import { Edit } from "./editor.js" */
/** @import { Spot } from "./spots.js" */
/** @import { Editing } from "./useEditing.js" */

const LONG_PRESS_MS = 450;
const STALL_MS = 50;
/** How far a pointer may wander, in pixels, before a press is a drag. */
const SLOP = 8;

/**
 * Acts once a press has lasted. A timer that ends late means that the page stalled, and may not have
 * heard yet of a release that came in time, so then the wait starts again.
 * @param {() => void} act
 * @returns {() => void} Cancels it.
 */
function afterHold(act) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  function wait() {
    const late = performance.now() + LONG_PRESS_MS + STALL_MS;
    timer = setTimeout(() => (performance.now() > late ? wait() : act()), LONG_PRESS_MS);
  }
  wait();
  return () => clearTimeout(timer);
}

/**
 * @param {Spot} spot
 * @returns {Edit | null}
 */
function tapOn(spot) {
  if (spot.kind === "source") return { type: "tap_color", peg: spot.peg };
  return spot.kind === "hole" ? { type: "tap_hole", hole: spot.hole } : null;
}

/**
 * @param {Spot} spot
 * @param {Editing} editing
 * @returns {Edit | null}
 */
function longPressOn(spot, { isCode, pegs, hand }) {
  if (isCode || hand.kind === "pencil" || !("hole" in spot) || spot.hole === undefined) return null;
  const peg = spot.kind === "source" ? spot.peg : pegs[spot.hole];
  return peg === null ? null : { type: "pin", hole: spot.hole, peg };
}

/**
 * @param {Spot} spot
 * @param {Landing} landing
 * @returns {Edit | null}
 */
function dropFrom(spot, { hole }) {
  if (spot.kind === "hole") {
    return hole === null
      ? { type: "remove", hole: spot.hole }
      : { type: "swap", from: spot.hole, hole };
  }
  return spot.kind === "source" && hole !== null ? { type: "place", peg: spot.peg, hole } : null;
}

/**
 * A gesture lives outside the render, so that no update from the room can disturb it.
 * @param {Editing} editing
 * @param {(() => void) | null} [eraseRecord]
 * @returns The board's handlers.
 */
export function usePointer(editing, eraseRecord) {
  const now = useRef({ editing, eraseRecord });
  now.current = { editing, eraseRecord };
  const gesture = useRef(/** @type {AbortController | null} */ (null));
  // The browser may follow a gesture with a click, which must not count again.
  const clickIsSpent = useRef(false);
  const dragging = useRef(false);
  useLayoutEffect(() => () => gesture.current?.abort(), []);

  /** @param {Edit | null} edit */
  const apply = (edit) => edit && now.current.editing.edit(edit);

  /**
   * @param {PointerEvent & { currentTarget: HTMLElement }} down
   * @param {HTMLElement} element
   * @param {Spot} spot
   */
  function follow(down, element, spot) {
    const board = down.currentTarget;
    const controller = new AbortController();
    // With no reason given, the browser makes an error and its stack trace.
    const end = () => controller.abort("ended");
    gesture.current = controller;
    /** @type {Drag | null} */
    let drag = null;

    element.toggleAttribute("data-held", longPressOn(spot, editing) !== null);
    const cancelHold = afterHold(() => {
      const pin = longPressOn(spot, now.current.editing);
      if (!pin) return;
      clickIsSpent.current = true;
      end();
      apply(pin);
    });

    function stopHolding() {
      cancelHold();
      element.removeAttribute("data-held");
    }

    /** @param {PointerEvent} event */
    function move(event) {
      if (!drag) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
        stopHolding();
        drag = startDrag(element, spot.kind === "mark" ? null : board, down.pointerType);
        if (!drag) return end();
        dragging.current = true;
        apply({ type: "dismiss" });
      }
      drag.moveTo(event);
    }

    /** @param {PointerEvent} event */
    function release(event) {
      const landing = drag?.moveTo(event);
      end();
      // A phone's own click comes late, or not at all after a slow tap or one that slipped.
      if (!landing?.strayed) element.click();
      else if (!landing.home) {
        if (spot.kind === "mark") now.current.eraseRecord?.();
        else apply(dropFrom(spot, landing));
      }
      clickIsSpent.current = true;
    }

    const { signal } = controller;
    signal.addEventListener("abort", () => {
      stopHolding();
      drag?.stop();
      dragging.current = false;
    });
    /**
     * @param {"pointermove" | "pointerup" | "pointercancel"} type
     * @param {(event: PointerEvent) => void} handle
     */
    const on = (type, handle) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal,
      });
    on("pointermove", move);
    on("pointerup", release);
    on("pointercancel", end);
  }

  return {
    /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      gesture.current?.abort();
      clickIsSpent.current = false;
      const element = spotElement(event.target);
      const spot = spotOf(element);
      if (element && spot && (editing.myTurn || spot.kind === "mark")) follow(event, element, spot);
    },
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      if (clickIsSpent.current && event.detail > 0) event.stopImmediatePropagation();
      clickIsSpent.current = false;
    },
    /**
     * A tap is taken from `click`, because Space and screen readers send that too.
     * @param {MouseEvent} event
     */
    onClick({ target }) {
      const spot = spotOf(target);
      if (spot) apply(tapOn(spot));
      else if (target instanceof Element && !target.closest("button")) apply({ type: "dismiss" });
    },
    /**
     * Chrome takes a quick drag for a fling, and would spend the next tap on stopping it.
     * @param {TouchEvent} event
     */
    onTouchMove(event) {
      if (dragging.current && event.cancelable) event.preventDefault();
    },
    /**
     * Spares the browser from acting out a mouse for a gesture that is already done.
     * @param {TouchEvent} event
     */
    onTouchEnd(event) {
      if (clickIsSpent.current && event.cancelable) event.preventDefault();
    },
    /** @param {MouseEvent} event */
    onContextMenu: (event) => event.preventDefault(),
  };
}
