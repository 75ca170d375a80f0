import { useEffect, useState } from "preact/hooks";
import { packDrafts } from "../../device/drafts.js";
import { secretFor } from "../../device/seatLinks.js";
import { transferPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Hopping } from "../../ui/Page.jsx";
import { attempt, useGame } from "../table/index.js";
import { privateQr } from "./privateQr.js";
import { ShareLink } from "./ShareLink.jsx";

/** Makes the private link that moves this seat to another device. */
export function Transfer() {
  const { session, view, closeSheet } = useGame();
  const { id } = view.room;
  const [offer, setOffer] = useState(/** @type {{secret: string, qr: string} | null} */ (null));
  useEffect(() => {
    const secret = secretFor(id);
    attempt(session, { type: "seat:offer", secret, carry: packDrafts(id) }).then(async ({ ok }) =>
      ok
        ? setOffer({ secret, qr: await privateQr(`/api/rooms/${id}/qr.svg`, { secret }) })
        : closeSheet(),
    );
  }, []);

  return (
    <div class="invite">
      <div class="invite-codes">
        {!offer && <Hopping />}
        {offer?.qr && <img class="invite-qr" src={offer.qr} alt={t("transfer-qr")} />}
        <p class="field-hint">{t("transfer-text")}</p>
      </div>
      {offer && (
        <ShareLink path={transferPath(id, offer.secret)} label={t("transfer-link")} primary />
      )}
    </div>
  );
}
