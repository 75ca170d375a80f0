import { useLayoutEffect, useRef } from "preact/hooks";
import { useMedia } from "../../ui/hooks.js";

const GLIDE = { duration: 800, easing: "cubic-bezier(0.4, 0, 0.2, 1)" };

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");

/** A ref for a list whose items glide to their new places when its order changes. */
export function useGlide() {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const tops = useRef(/** @type {WeakMap<Element, number>} */ (new WeakMap())).current;
  const still = useReducedMotion();
  useLayoutEffect(() => {
    for (const item of list.current?.children ?? []) {
      const top = /** @type {HTMLElement} */ (item).offsetTop;
      const moved = (tops.get(item) ?? top) - top;
      tops.set(item, top);
      if (moved && !still) item.animate({ translate: [`0 ${moved}px`, "0 0"] }, GLIDE);
    }
  });
  return list;
}
