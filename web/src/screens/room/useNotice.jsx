import { useState } from "preact/hooks";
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
  const onDismiss = () => setDismissed(true);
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
    return (
      <Notice
        text={t("notice.seatFree")}
        action={t("notice.takeSeat")}
        onAction={() => attempt(session, { type: "room:join" })}
      />
    );
  }
  if (dismissed) return null;
  if (seat === null) return !watch && <Notice text={t("notice.watching")} onDismiss={onDismiss} />;
  if (tab === "other" && room.phase === "waiting") {
    return (
      <Notice
        text={t("notice.resumed", { name: seatName(room, seat) })}
        action={t("notice.joinAsOther")}
        onAction={onBecomeGuest}
      />
    );
  }
  return !canSave && <Notice text={t("notice.noStorage")} onDismiss={onDismiss} />;
}
