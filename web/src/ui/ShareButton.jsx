import "./shareButton.css";
import { useState } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "./Button.jsx";
import { Sheet } from "./Sheet.jsx";
import { copyText, offerToShare } from "./sharing.js";
import { toast } from "./Toasts.jsx";

/**
 * Hands a text to the system's share sheet, or else to the clipboard, or else shows it.
 * @param {{text: string, label?: string}} props
 */
export function ShareButton({ text, label = t("share-action") }) {
  const [byHand, setByHand] = useState(false);
  // The link at its end takes two lines on a phone.
  const lines = text.split("\n").length + 1;

  async function share() {
    if (await offerToShare({ text })) return;
    if (await copyText(text)) toast(t("share-copied"));
    else setByHand(true);
  }

  return (
    <>
      <Button icon="share" onClick={share}>
        {label}
      </Button>
      {byHand && (
        <Sheet title={t("share-byHand")} onClose={() => setByHand(false)}>
          <textarea
            class="input share-text"
            readOnly
            rows={lines}
            aria-label={t("share-byHand")}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Sheet>
      )}
    </>
  );
}
