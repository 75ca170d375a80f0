import { useEffect, useMemo, useState } from "preact/hooks";
import { markCreated } from "../../device/identity.js";
import { roomPath } from "../../session/roomId.js";
import { refusalText, t } from "../../text/index.js";
import { isOffline } from "../../ui/network.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";

/** @typedef {import("../../game/types.js").Ack<{room?: {id: string}, party?: {id: string}}>} Made */

/**
 * Makes a room or a party, one at a time, and enters it unless the screen has been left meanwhile.
 * @param {(problem: string) => void} [say]
 */
export function useOpening(say = toast) {
  const [busy, setBusy] = useState(false);
  const visit = useMemo(() => new AbortController(), []);
  useEffect(() => () => visit.abort(), []);

  /**
   * @param {() => Promise<Made>} make
   * @param {(path: string) => string} [addressOf]
   */
  async function open(make, addressOf = String) {
    if (busy) return;
    if (isOffline()) return say(t("page-offlineText"));
    setBusy(true);
    const answer = await make();
    if (visit.signal.aborted) return;
    setBusy(false);
    if (!answer.ok) return say(refusalText(answer.error));
    const { id = "" } = answer.room ?? answer.party ?? {};
    markCreated(id);
    navigate(addressOf(roomPath({ id })), { replace: true });
  }
  return { busy, open };
}
