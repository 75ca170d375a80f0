import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on while it is `wanted`. A plain-http address cannot, and a browser may refuse.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let held;
    const release = () => held?.then((lock) => lock?.release());
    // The browser lets go whenever the tab is hidden.
    function hold() {
      release();
      held = document.hidden
        ? undefined
        : navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, [wanted]);
}
