import { useState } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { isHost } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Switch } from "../../ui/fields.jsx";
import { forThisSite } from "../../ui/usePublicAddress.js";
import { ListedSwitch } from "../rules/SettingsFields.jsx";
import { attempt, useGame } from "../table/index.js";
import { Codes } from "./Codes.jsx";
import { ShareLink } from "./ShareLink.jsx";

/** @import { View } from "../../session/types.js" */

/** @param {View["room"]} room */
export const inviteTitle = ({ seats }) =>
  t(seats.includes(null) ? "invite-title" : "invite-watchers");

/**
 * The ways into a room: to play while a seat is free, and to watch.
 * @param {{asked?: boolean}} props It was opened on purpose, and is not just beside the board.
 */
export function Invite({ asked }) {
  const { room } = useGame().view;
  const seatFree = room.seats.includes(null);
  const [toWatch, setToWatch] = useState(false);
  return (
    <div class="invite">
      <WaysIn id={room.id} watch={toWatch || !seatFree} primary={seatFree || Boolean(asked)} />
      {seatFree && <Switch label={t("invite-toWatch")} value={toWatch} onChange={setToWatch} />}
      <Listing />
    </div>
  );
}

/**
 * The link, and for someone nearby its QR code and the ID.
 * @param {{id: string, watch?: boolean, primary?: boolean}} props
 */
export function WaysIn({ id, watch, primary = true }) {
  return (
    <>
      <ShareLink
        path={roomPath({ id, watch })}
        label={t(watch ? "invite-link-watch" : "invite-link-play")}
        message={t(watch ? "invite-message-watch" : "invite-message-play")}
        primary={primary}
      />
      <Codes
        qr={forThisSite(`/api/rooms/${id}/qr.svg${watch ? "?watch" : ""}`)}
        alt={t("invite-qr-play")}
        label={t("invite-id")}
        code={id}
        hint={t("invite-how")}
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
