import { useMemo, useRef } from "preact/hooks";
import { HIDDEN_PATH, hiddenPath } from "../../device/hiddenId.js";
import { yourGame } from "../../device/yourGames.js";
import { PartyVisit } from "../../features/party/PartyVisit.jsx";
import { NoSuchRoom, Visit } from "../../features/visit/Visit.jsx";
import { parseInvite, transferSecretIn } from "../../session/roomId.js";
import { lazy } from "../../ui/lazy.jsx";

// The welcome card does not wait for the game's code, which comes while it is read.
const Screen = lazy(async () => (await import("./Screen.jsx")).Screen);

/** @param {string} id Whether it is a party's, by this device's memory or the served page's word. */
const isKnownParty = (id) =>
  Boolean(yourGame(id)?.crowd) ||
  document.querySelector("meta[name=party]")?.getAttribute("content") === id;

/** @param {{address: URL}} props */
export function RoomRoute({ address: { pathname, search, hash } }) {
  const invite = parseInvite(pathname === HIDDEN_PATH ? hiddenPath.get() : pathname + search);
  const transfer = transferSecretIn(hash);
  // A new private link restarts the visit. Its removal from the address must not.
  const lastLink = useRef("");
  lastLink.current = transfer ?? lastLink.current;
  // Read once, or joining would restart the visit.
  const known = useMemo(() => invite && isKnownParty(invite.id), [invite?.id]);
  if (!invite) return <NoSuchRoom />;
  const party = <PartyVisit key={invite.id} {...invite} />;
  if (known) return party;
  return (
    <Visit
      key={invite.id + lastLink.current}
      {...invite}
      transfer={transfer}
      otherwise={party}
      onWelcome={Screen.preload}
    >
      {(visitor) => <Screen {...visitor} />}
    </Visit>
  );
}
