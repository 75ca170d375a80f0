import { useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { copyText } from "../../ui/clipboard.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";
import { useHinted } from "../hints/useHints.js";
import { breakerName } from "../players/names.js";
import { shareText } from "./shareText.js";

/** @import { Room } from "../../game/types.js" */

/** @param {{room: Room, board: import("../../session/types.js").BoardView, label: string}} props */
export function ShareResult({ room, board, label }) {
  const text = shareText(room, board, {
    hinted: useHinted(room, board),
    site: usePublicAddress(),
    name: board.role === "breaker" ? undefined : breakerName(room, board),
  });
  return <ShareButton text={text} label={label} />;
}

/**
 * Hands a text to the system's share sheet, or else to the clipboard, or else shows it.
 * @param {{text: string, label: string}} props
 */
export function ShareButton({ text, label }) {
  const [byHand, setByHand] = useState(false);

  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (await copyText(text)) toast(t("share.copied"));
      else setByHand(true);
    }
  }

  return (
    <>
      <Button icon="share" onClick={share}>
        {label}
      </Button>
      {byHand && (
        <Sheet title={t("share.byHand")} onClose={() => setByHand(false)}>
          <textarea
            class="input share-text"
            readOnly
            rows={text.split("\n").length}
            aria-label={t("share.byHand")}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Sheet>
      )}
    </>
  );
}
