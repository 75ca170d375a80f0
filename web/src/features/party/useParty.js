/** Ties a party's session to this device: its name, its Home, and the party that follows. */

import { useEffect, useRef, useState } from "preact/hooks";
import { isQueued, setQueued } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { forgetParty, rememberParty } from "../../device/recentParties.js";
import { partySession } from "../../session/party.js";
import { roomPath } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { useStored } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";
import { attempt, useSnapshot } from "../table/index.js";
import { useAwake } from "../visit/useRoom.js";

const TYPING_PAUSE_MS = 600;

/** @param {{id: string, watch: boolean, token: string}} invite */
export function useParty({ id, watch, token }) {
  const [session] = useState(() => {
    const as = watch ? "spectator" : isQueued(id) ? "player" : undefined;
    return partySession(newSocket(token), { id, as, name: () => preferences.get().name });
  });
  const snapshot = useSnapshot(session);
  const { party, problem } = snapshot;
  const member = Boolean(party?.host || party?.you);
  useAwake(session);

  useEffect(() => {
    if (problem?.code === "not_found" || party?.removed || party?.next) forgetParty(id);
    else if (party && member)
      rememberParty({ id, kind: party.kind, host: party.host, rules: party.settings.rules });
    if (!party) return;
    setQueued(id, false);
    if (party.removed) return;
    navigate(roomPath({ id, watch: !member }), { replace: true });
  }, [!party, member, party?.next, problem?.code]);

  // Whoever is there when the host plays again comes along, without being asked twice.
  const wasOpen = useRef(false);
  useEffect(() => {
    wasOpen.current ||= Boolean(party && !party.next);
    if (!party?.next || !(wasOpen.current || party.you)) return;
    setQueued(party.next, Boolean(party.you));
    navigate(roomPath({ id: party.next, watch: !member }), { replace: true });
  }, [!party, party?.next]);

  const { name } = useStored(preferences);
  const given = useRef(name);
  useEffect(() => {
    if (!party?.you) given.current = name;
    if (name === given.current) return;
    const timer = setTimeout(() => {
      given.current = name;
      attempt(session, { type: "party:join", party: id, name });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);

  return { session, ...snapshot };
}
