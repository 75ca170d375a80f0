/** Ties a party's session to this device: its name, its Home, and the party that follows. */

import { useEffect, useRef, useState } from "preact/hooks";
import { queuedFor, setQueued } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { dropGame, noteParty } from "../../session/gameList.js";
import { partySession } from "../../session/party.js";
import { roomPath } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { navigate } from "../../ui/router.js";
import { attempt, useSnapshot } from "../table/index.js";
import { useRenaming } from "../visit/useRenaming.js";
import { useAwake } from "../visit/useRoom.js";

/** @param {{id: string, watch: boolean}} invite */
export function useParty({ id, watch }) {
  const [session] = useState(() => {
    const agreed = queuedFor(id);
    const as = watch ? "spectator" : agreed ? "player" : undefined;
    return partySession(newSocket(), { id, as, agreed, name: () => preferences.get().name });
  });
  const snapshot = useSnapshot(session);
  const { party, problem } = snapshot;
  const member = Boolean(party?.host || party?.you);
  useAwake(session);

  useEffect(() => {
    if (problem?.code === "not_found" || party?.removed || party?.next) dropGame(id);
    else if (party && member) noteParty(party);
    if (!party) return;
    setQueued(id);
    if (party.removed) return;
    navigate(roomPath({ id, watch: !member }), { replace: true });
  }, [!party, member, party?.next, problem?.code]);

  // Whoever is there when the host plays again comes along, without being asked twice.
  const wasOpen = useRef(false);
  useEffect(() => {
    wasOpen.current ||= Boolean(party && !party.next);
    if (!party?.next || !(wasOpen.current || party.you)) return;
    setQueued(party.next, party.you ? party.settings : undefined);
    navigate(roomPath({ id: party.next, watch: !member }), { replace: true });
  }, [!party, party?.next]);

  // Whoever has yet to join will do so under the name that they have by then.
  const given = useRef(preferences.get().name);
  if (!party?.you) given.current = preferences.get().name;
  useRenaming(
    Boolean(party?.you),
    () => given.current,
    (name) => {
      given.current = name;
      attempt(session, { type: "party:join", party: id, name });
    },
  );

  return { session, ...snapshot };
}
