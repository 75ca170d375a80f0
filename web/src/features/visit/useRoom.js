/** Ties an online session to this device: its name, its address, its sleeping tabs. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { unpackDrafts } from "../../device/drafts.js";
import { preferences } from "../../device/preferences.js";
import { dropGame } from "../../session/gameList.js";
import { onlineSession } from "../../session/online.js";
import { roomPath } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { useEvents } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";
import { useSnapshot } from "../table/index.js";
import { announce } from "./announce.js";

/** @import { Settings } from "../../game/types.js" */
/** @import { Session, View } from "../../session/types.js" */

const QUIET_MS = 8000;

/**
 * @param {{id: string, watch: boolean, transfer?: string}} invite As it was on arrival.
 * @param {ReturnType<typeof import("../../device/identity.js").identityIn> & {agreed?: Settings}} identity
 *   One who has `agreed` to the settings needs no welcome.
 */
export function useRoom({ id, watch, transfer }, { token, tab, agreed }) {
  const session = useMemo(
    () =>
      onlineSession(newSocket(token), {
        id,
        watch: watch && !transfer,
        knock: !agreed && (!watch || Boolean(transfer)),
        agreed,
        transfer,
        // The name belongs to the device's own player, not to a second tab's.
        name: () => (tab === "guest" ? "" : preferences.get().name),
      }),
    [id, token],
  );
  const snapshot = useSnapshot(session);
  const { view, entrance, carry, link, problem } = snapshot;

  useAwake(session);
  // A server that has stalled, or lost its store, says nothing. Asking shows that the clock is unsure.
  useEffect(() => {
    if (!view?.boards.some(({ clock }) => clock?.running)) return;
    const ask = () => document.hidden || link !== "live" || session.send({ type: "room:look" });
    const timer = setInterval(ask, QUIET_MS);
    return () => clearInterval(timer);
  }, [view?.room, link]);
  useEffect(() => followSeats(session), [session]);

  // Before the first paint, so that the board never shows without the pegs that came along.
  useLayoutEffect(() => {
    if (carry) unpackDrafts(id, carry);
  }, [carry]);

  useEffect(() => {
    if (!view) return;
    if (entrance?.problem && entrance.seat !== null) toast(refusalText(entrance.problem));
    else if (entrance?.seat === null && entrance.offered === view.seat) {
      toast(t("transfer-arrived"));
    }
  }, [!view]);

  useEffect(() => {
    if (problem?.code === "not_found" && problem.reason !== "is_party") dropGame(id);
  }, [problem?.code]);

  return { session, ...snapshot };
}

/**
 * Has a session catch up when its tab or its network comes back, and closes it on unmount.
 * @param {{refresh: () => void, close: () => void}} session
 */
export function useAwake(session) {
  const catchUp = () => document.hidden || session.refresh();
  useEvents(["visibilitychange"], catchUp, document);
  useEvents(["online"], catchUp);
  useEffect(() => session.close, [session]);
}

/**
 * Says who comes and goes, and keeps the address such that a reload returns to the same role.
 * @param {Session} session
 */
function followSeats(session) {
  /** @type {View | null} */
  let before = null;
  session.subscribe(({ view }, events) => {
    if (!view) return;
    if (before) for (const event of events) announce(event, before, view);
    // A private link is spent by now, and has no place in the history.
    const inRoom = /^\/r\//i.test(location.pathname);
    if (inRoom && view.seat !== before?.seat) {
      navigate(roomPath({ id: view.room.id, watch: view.seat === null }), { replace: true });
    }
    before = view;
  });
}
