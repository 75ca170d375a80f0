import { useEffect } from "preact/hooks";
import { token } from "../../device/identity.js";
import { yourGames } from "../../device/yourGames.js";
import { useOffline, useStored } from "../../ui/hooks.js";

/** The list as it was last known, kept fresh while it is shown. A device with no token asks nothing. */
export function useYourGames() {
  const offline = useOffline();
  const canAsk = Boolean(useStored(token)) && !offline;
  useEffect(() => {
    if (!canAsk) return;
    const watching = import("../../session/watchGames.js").then(
      ({ watchGames }) => watchGames(),
      () => {},
    );
    return () => void watching.then((stop) => stop?.());
  }, [canAsk]);
  return useStored(yourGames).filter(({ gone, result }) => !gone || result);
}
