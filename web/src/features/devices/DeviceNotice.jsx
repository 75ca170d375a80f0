import { erased } from "../../device/erasing.js";
import { useOffline, useStored } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";
import { isRecoveryDue } from "./offer.js";

const Notices = lazy(async () => (await import("./Notices.jsx")).Notices, { Missing: () => null });

/** What Home has to say about this device, which on a first visit is nothing. */
export function DeviceNotice() {
  const [why, isDue, offline] = [useStored(erased), useStored(isRecoveryDue), useOffline()];
  return why || (isDue && !offline) ? <Notices why={why} /> : null;
}
