import { useEffect, useState } from "preact/hooks";
import { askServer, hear } from "../../session/playerSocket.js";
import { useOffline } from "../../ui/hooks.js";

/** @typedef {ReturnType<typeof useDevices>} Player */

/** The player's devices and whether they have a recovery key, as the server last said. */
export function useDevices() {
  const offline = useOffline();
  const [answer, setAnswer] = useState(
    /** @type {import("../../game/types.js").Ack<import("../../game/protocol.js").DeviceList> | null} */ (
      null
    ),
  );
  const refresh = () => askServer("player:devices", {}).then(setAnswer);
  useEffect(() => {
    const stops = [hear("player:update", refresh), hear("connect", refresh)];
    refresh();
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return {
    known: answer?.ok && !offline ? answer : undefined,
    unreachable: offline || answer?.ok === false,
    refresh,
  };
}
