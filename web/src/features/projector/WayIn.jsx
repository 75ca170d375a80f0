import { isIdHidden } from "../../device/hiddenId.js";
import { roomPath } from "../../session/roomId.js";
import { inMyLanguage, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { copyText } from "../../ui/sharing.js";
import { toast } from "../../ui/Toasts.jsx";
import { forThisSite, usePublicAddress } from "../../ui/usePublicAddress.js";

/** @param {{party: import("../../session/partyTypes.js").Party}} props */
export function WayIn({ party: { id, locked, phase } }) {
  const site = usePublicAddress();
  const address = site.replace(/^https?:\/\//, "");
  const hidden = isIdHidden();

  async function copy() {
    const copied = await copyText(site + inMyLanguage(roomPath({ id })));
    toast(t(copied ? "invite-copied" : "show-notCopied"));
  }

  return (
    <div class="way-in" data-locked={locked}>
      <p>
        <span>
          {t(locked ? "party-locked" : hidden ? "show-codeHidden" : "party-joinAt", { address })}
        </span>{" "}
        <strong translate={false} aria-hidden={hidden}>
          {hidden ? "••••••" : id}
        </strong>
      </p>
      {!hidden && <img src={forThisSite(`/api/rooms/${id}/qr.svg`)} alt={t("invite-qr-play")} />}
      {hidden && phase === "lobby" && (
        <Button icon="link" onClick={copy}>
          {t("invite-copy")}
        </Button>
      )}
    </div>
  );
}
