import { useEffect, useRef, useState } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { copyFrom } from "../../ui/clipboard.js";
import { Choice } from "../../ui/fields.jsx";
import { toast } from "../../ui/Toasts.jsx";

/** The address that others can reach, which the page's own is not when it is localhost. */
function usePublicAddress() {
  const [address, setAddress] = useState(location.origin);
  useEffect(() => {
    fetch("/api/server")
      .then((response) => response.json())
      .then(({ url }) => setAddress(url.replace(/\/$/, "")))
      .catch(() => {});
  }, []);
  return address;
}

/**
 * A room's code, link and QR code: to play while a seat is free, and to watch.
 * @param {{room: import("../../game/types.js").Room}} props
 */
export function Invite({ room }) {
  const seatFree = room.seats.includes(null);
  const [toWatch, setToWatch] = useState(false);
  const watch = toWatch || !seatFree;
  const url = usePublicAddress() + roomPath({ id: room.id, watch });
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    toast(t(copied ? "invite.copied" : "invite.copyByHand"));
  }

  function share() {
    const text = t(watch ? "invite.message.watch" : "invite.message.play");
    navigator.share({ text, url }).catch(async (error) => {
      if (error.name !== "AbortError") await copy();
    });
  }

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
      <input
        ref={field}
        class="input invite-link"
        readOnly
        aria-label={t(watch ? "invite.link.watch" : "invite.link.play")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {t("invite.share")}
          </Button>
        )}
        <Button kind={seatFree ? "primary" : "plain"} icon="link" onClick={copy}>
          {t("invite.copy")}
        </Button>
      </div>
    </div>
  );
}
