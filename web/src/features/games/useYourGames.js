import { useEffect } from "preact/hooks";
import { hasToken } from "../../device/identity.js";
import { isWithPeople, yourGames } from "../../device/yourGames.js";
import { useEvents, useStored } from "../../ui/hooks.js";
import { isOffline, network } from "../../ui/network.js";

const REFRESH_MS = 20_000;

function refresh() {
  if (!hasToken() || document.hidden || isOffline()) return;
  import("../../session/gameList.js").then((list) => list.refreshGames()).catch(() => {});
}

/** The list as it was last known, kept fresh while the page can be seen. */
export function useYourGames() {
  useEvents(["visibilitychange"], refresh);
  useEvents(["online"], refresh, network);
  useEffect(() => {
    const timer = setInterval(() => yourGames.get().some(isWithPeople) && refresh(), REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);
  return useStored(yourGames);
}
