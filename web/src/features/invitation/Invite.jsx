import { useState } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { isHost } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { forThisSite } from "../../ui/usePublicAddress.js";
import { ListedSwitch } from "../rules/SettingsFields.jsx";
import { attempt, useGame } from "../table/index.js";
import { Codes } from "./Codes.jsx";
import { ShareLink } from "./ShareLink.jsx";

/** @import { View } from "../../session/types.js" */

/** @param {View["room"]} room */
export const inviteTitle = ({ seats }) =>
  t(seats.includes(null) ? "invite-title" : "invite-title-watch");

/** A room's code, link and QR code: to play while a seat is free, and to watch. */
export function Invite() {
  const { view } = useGame();
  const { room } = view;
  const seatFree = room.seats.includes(null);
  const [toWatch, setToWatch] = useState(false);
  const watch = toWatch || !seatFree;

  return (
    <div class="invite">
      {seatFree && (
        <Choice
          label={t("invite-purpose")}
          hideLabel
          value={watch}
          options={[
            { value: false, label: t("invite-toPlay") },
            { value: true, label: t("invite-toWatch") },
          ]}
          onChange={setToWatch}
        />
      )}
      <WaysIn id={room.id} watch={watch} primary={seatFree} />
      <Listing />
    </div>
  );
}

/**
 * The QR code, the code and the link.
 * @param {{id: string, watch?: boolean, primary?: boolean}} props
 */
export function WaysIn({ id, watch, primary = true }) {
  return (
    <>
      <Codes
        qr={forThisSite(`/api/rooms/${id}/qr.svg${watch ? "?watch" : ""}`)}
        alt={t(watch ? "invite-qr-watch" : "invite-qr-play")}
        label={t("invite-code")}
        code={id}
        hint={t("invite-how")}
      />
      <ShareLink
        path={roomPath({ id, watch })}
        label={t(watch ? "invite-link-watch" : "invite-link-play")}
        message={t(watch ? "invite-message-watch" : "invite-message-play")}
        primary={primary}
      />
    </>
  );
}

function Listing() {
  const { session, view } = useGame();
  const { room } = view;
  // The switch moves at once, and back again if the server refuses.
  const [asked, setAsked] = useState(/** @type {boolean | null} */ (null));

  /** @param {boolean} listed */
  async function list(listed) {
    setAsked(listed);
    await attempt(session, { type: "room:list", listed });
    setAsked((latest) => (latest === listed ? null : latest));
  }

  if (isHost(view))
    return (
      <ListedSwitch pace={room.settings.pace} value={asked ?? !!room.listed} onChange={list} />
    );
  return room.listed ? <p class="field-hint">{t("listing-listed")}</p> : null;
}
