import { useState } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { ShareLink } from "./ShareLink.jsx";

/**
 * A room's code, link and QR code: to play while a seat is free, and to watch.
 * @param {{room: import("../../game/types.js").Room}} props
 */
export function Invite({ room }) {
  const seatFree = room.seats.includes(null);
  const [toWatch, setToWatch] = useState(false);
  const watch = toWatch || !seatFree;

  return (
    <div class="invite">
      {seatFree && (
        <Choice
          label={t("invite.purpose")}
          hideLabel
          value={watch}
          options={[
            { value: false, label: t("invite.toPlay") },
            { value: true, label: t("invite.toWatch") },
          ]}
          onChange={setToWatch}
        />
      )}
      <div class="invite-codes">
        <img
          class="invite-qr"
          src={`/api/rooms/${room.id}/qr.svg${watch ? "?watch" : ""}`}
          alt={t(watch ? "invite.qr.watch" : "invite.qr.play")}
        />
        <p>
          <span class="field-label">{t("invite.code")}</span>
          <strong class="invite-code">{room.id}</strong>
          <span class="field-hint">{t("invite.how")}</span>
        </p>
      </div>
      <ShareLink
        path={roomPath({ id: room.id, watch })}
        label={t(watch ? "invite.link.watch" : "invite.link.play")}
        message={t(watch ? "invite.message.watch" : "invite.message.play")}
        primary={seatFree}
      />
    </div>
  );
}
