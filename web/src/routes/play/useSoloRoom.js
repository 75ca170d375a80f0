import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { loadLater } from "../../ui/lazy.jsx";
import { isOffline } from "../../ui/network.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";

/** @typedef {Parameters<typeof import("./soloRoom.js").createSoloRoom>[0]} Wanted */

/** @param {Wanted} wanted */
async function create(wanted) {
  const maker = !isOffline() && (await loadLater(() => import("./soloRoom.js")).catch(() => null));
  return maker ? maker.createSoloRoom(wanted) : void toast(t("page-offlineText"));
}

/** Watchers and a clock need the server, so that game is played in a room. The device's own is left as it is. */
export function useSoloRoom() {
  const [wanted, want] = useState(/** @type {Wanted | null} */ (null));
  // As an effect it follows the closing of a question, which would take a toast away with it.
  useEffect(() => {
    if (!wanted) return;
    let here = true;
    create(wanted).then((path) => {
      want(null);
      if (path && here) navigate(path);
    });
    return () => {
      here = false;
    };
  }, [wanted]);

  /** @param {Wanted} chosen A second tap makes no second room. */
  const enter = (chosen) => want((first) => first ?? chosen);
  return { asking: wanted !== null, enter };
}
