import { useEffect, useState } from "preact/hooks";
import { holdsSeatIn } from "../../device/recentRooms.js";
import { storageWorks } from "../../device/storage.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { seatName } from "../game/status.js";
import { attempt } from "../game/useSession.js";

/** @import { Session, View } from "../../session/types.js" */

/**
 * @typedef {object} Visit
 * @property {boolean} watch The link was one to watch.
 * @property {"creator" | "guest" | "other"} tab
 * @property {() => void} onBecomeGuest
 */

/**
 * The one thing that this visitor most needs to be told about their seat, if anything.
 * @param {Session} session
 * @param {View} view
 * @param {Visit} visit
 */
export function useNotice(session, view, { watch, tab, onBecomeGuest }) {
  const { room, seat, mayTakeSeat, mayClaimSeats } = view;
  const [dismissed, setDismissed] = useState(false);
  const [canSave] = useState(storageWorks);
  const [resumed] = useState(() => holdsSeatIn(room.id));
  const onDismiss = () => setDismissed(true);
  const [queued, setQueued] = useState(false);
  const takeSeat = () => attempt(session, { type: "room:join" });
  useEffect(() => {
    if (!queued || room.phase === "playing") return;
    setQueued(false);
    takeSeat();
  }, [queued, room.phase]);

  if (mayClaimSeats.length > 0) {
    const [absent] = mayClaimSeats;
    return (
      <Notice
        text={t("claim.text", { name: seatName(room, absent) })}
        action={t(room.phase === "playing" ? "claim.game" : "claim.seat")}
        onAction={() => attempt(session, { type: "game:claim", game: room.game, seat: absent })}
      />
    );
  }
  if (mayTakeSeat) {
    return <Notice text={t("notice.seatFree")} action={t("notice.takeSeat")} onAction={takeSeat} />;
  }
  if (queued) {
    return (
      <Notice
        text={t("latecomer.queued")}
        action={t("ui.cancel")}
        onAction={() => setQueued(false)}
      />
    );
  }
  if (dismissed) return null;
  const seatFree = room.seats.includes(null);
  if (seat === null && seatFree) {
    return (
      <Notice
        text={t("latecomer.text")}
        action={t("latecomer.action")}
        onAction={() => setQueued(true)}
        onDismiss={onDismiss}
      />
    );
  }
  if (seat === null) return !watch && <Notice text={t("notice.watching")} onDismiss={onDismiss} />;
  if (tab === "other" && resumed && room.phase === "waiting" && seatFree) {
    return (
      <Notice
        text={t("notice.resumed", { name: seatName(room, seat) })}
        action={t(room.seats.length > 2 ? "notice.joinAsAnother" : "notice.joinAsOther")}
        onAction={onBecomeGuest}
      />
    );
  }
  return !canSave && <Notice text={t("notice.noStorage")} onDismiss={onDismiss} />;
}
