/** Ties a party's session to this device: its name, its Home, and the party that follows. */

import { useEffect, useRef, useState } from "preact/hooks";
import { addressFor } from "../../device/hiddenId.js";
import { queuedFor, setQueued } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { clubOfParty } from "../../device/yourClubs.js";
import { dropGame, noteParty } from "../../session/gameList.js";
import { partySession } from "../../session/party.js";
import { roomPath } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { navigate } from "../../ui/router.js";
import { attempt, useSnapshot } from "../table/index.js";
import { useRenaming } from "../visit/useRenaming.js";
import { useAwake } from "../visit/useRoom.js";

/**
 * Puts a party in place of this one.
 * @param {{id: string, watch?: boolean}} invite
 * @param {boolean} [hidden] Whether its code stays out of the address. By default, as this one's does.
 */
export const goTo = (invite, hidden) =>
  navigate(addressFor(roomPath(invite), hidden), { replace: true });

/** @param {{id: string, watch: boolean}} invite */
export function useParty({ id, watch }) {
  const [session] = useState(() => {
    const agreed = queuedFor(id);
    // A club's member has agreed to its parties, and has a name for them.
    const isInvited = clubOfParty(id)?.leader === false;
    const as = watch ? "spectator" : agreed || isInvited ? "player" : undefined;
    return partySession(newSocket(), { id, as, agreed, name: () => preferences.get().name });
  });
  const snapshot = useSnapshot(session);
  const { party, problem } = snapshot;
  const member = Boolean(party?.host || party?.you);
  useAwake(session);

  useEffect(() => {
    if (problem?.code === "not_found" || party?.removed) dropGame(id);
    else if (party && member) noteParty(party);
    if (!party) return;
    setQueued(id);
    if (party.removed) return;
    goTo({ id: party.id, watch: !member });
  }, [!party, member, party?.next, problem?.code]);

  // Whoever is there when the host plays again comes along, without being asked twice.
  const wasOpen = useRef(false);
  useEffect(() => {
    wasOpen.current ||= Boolean(party && !party.next);
    if (!party?.next || !wasOpen.current || party.removed) return;
    setQueued(party.next, party.you && !party.host ? party.settings : undefined);
    goTo({ id: party.next, watch: !member });
  }, [!party, party?.next]);

  // The code on the board still brings a latecomer to the others.
  const { entrance } = snapshot;
  const onward = !watch && entrance?.role === null ? entrance.party.next : undefined;
  useEffect(() => void (onward && goTo({ id: onward })), [onward]);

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
