/** Why this browser cannot show alerts, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    const isIos = /iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
    return isIos && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

/** Permission can be taken back at any time, in the browser's own settings. */
export const isPermitted = () => !obstacle() && Notification.permission === "granted";
