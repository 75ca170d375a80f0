import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { loadLater } from "../../ui/lazy.jsx";
import { isOffline } from "../../ui/network.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";

/** Watchers and a clock need the server, so that game is played in a room. The device's own is left as it is. */
export function useSoloRoom() {
  const [asking, setAsking] = useState(false);
  const gone = useRef(false);
  useEffect(() => {
    return () => {
      gone.current = true;
    };
  }, []);

  /** @param {Parameters<typeof import("./soloRoom.js").createSoloRoom>[0]} chosen */
  async function enter(chosen) {
    if (asking) return;
    setAsking(true);
    const maker =
      !isOffline() && (await loadLater(() => import("./soloRoom.js")).catch(() => null));
    if (!maker) toast(t("page-offlineText"));
    const path = maker && (await maker.createSoloRoom(chosen));
    setAsking(false);
    if (path && !gone.current) navigate(path);
  }

  return { asking, enter };
}
