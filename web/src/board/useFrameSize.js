import { useLayoutEffect } from "preact/hooks";

const IS_WEBKIT = CSS.supports("background: -webkit-named-image(i)");

/**
 * WebKit applies the page's zoom twice to container units in a font size, which is how pegs are
 * sized. So there the board is told its frame's size in pixels instead.
 * @param {{ current: HTMLElement | null }} frame
 */
export function useFrameSize(frame) {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!IS_WEBKIT || !element) return;
    const observer = new ResizeObserver(() => {
      element.style.setProperty("--frame-width", `${element.clientWidth}px`);
      element.style.setProperty("--frame-height", `${element.clientHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame]);
}
