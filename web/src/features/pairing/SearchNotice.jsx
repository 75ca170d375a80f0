import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { seatName } from "../players/names.js";
import { useSearch } from "./useSearch.js";

/** The search, beside a game on this device. It calls the player when someone comes. */
export function SearchNotice() {
  const { link, problem, found, isComputer, missed, playComputer, cancel, again, enter } =
    useSearch();
  useEffect(() => {
    if (isComputer) enter();
  }, [isComputer]);
  if (found && !isComputer) {
    const text = t("pairing-found", { name: seatName(found.room, found.rival) });
    return <Call key={found.room.id} text={text} onAccept={() => enter()} onDecline={cancel} />;
  }
  if (missed) {
    return (
      <Notice
        text={t("pairing-missed")}
        action={t("pairing-again")}
        onAction={again}
        onDismiss={cancel}
      />
    );
  }
  const trouble = problem ? refusalText(problem) : link === "lost" && t("link-lost");
  return (
    <div role="status">
      <Notice
        text={trouble || t("pairing-looking")}
        action={playComputer && t("pairing-computer")}
        onAction={playComputer}
        onDismiss={cancel}
        dismissLabel={t("pairing-stop")}
      />
    </div>
  );
}

/**
 * Says that a stranger has come. Only the notice can decline, since a tap meant for a peg may
 * land on the sheet.
 * @param {{text: string, onAccept: () => void, onDecline: () => void}} props
 */
function Call({ text, onAccept, onDecline }) {
  const [calling, setCalling] = useState(true);
  useEffect(() => {
    const { title } = document;
    document.title = text;
    return () => {
      if (document.title === text) document.title = title;
    };
  }, [text]);
  return (
    <>
      <Notice
        text={text}
        action={t("pairing-go")}
        onAction={onAccept}
        onDismiss={onDecline}
        dismissLabel={t("pairing-decline")}
      />
      {calling && (
        <Sheet title={text} onClose={() => setCalling(false)}>
          <p class="muted">{t("pairing-found-text")}</p>
          <Button kind="primary" icon="play" onClick={onAccept}>
            {t("pairing-go")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
