import "./invitation.css";
import { useRef } from "preact/hooks";
import { inMyLanguage, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { copyFrom, offerToShare } from "../../ui/sharing.js";
import { toast } from "../../ui/Toasts.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";

/** @param {{path: string, label: string, message?: string, primary?: boolean}} props */
export function ShareLink({ path, label, message = label, primary }) {
  const url = usePublicAddress() + inMyLanguage(path);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const canShare = "share" in navigator;
  const first = primary ? "primary" : "plain";

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    toast(t(copied ? "invite-copied" : "invite-copyByHand"));
  }

  async function share() {
    if (!(await offerToShare({ text: message, url }))) await copy();
  }

  return (
    <>
      <input
        ref={field}
        class="input invite-link"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        {canShare && (
          <Button kind={first} icon="share" onClick={share}>
            {t("invite-share")}
          </Button>
        )}
        <Button kind={canShare ? "plain" : first} icon="link" onClick={copy}>
          {t("invite-copy")}
        </Button>
      </div>
    </>
  );
}
