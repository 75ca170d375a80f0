import { useEffect } from "preact/hooks";
import { erased } from "../../device/erasing.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { navigate } from "../../ui/router.js";
import { endRecoveryOffer } from "./offer.js";

/** @param {{why: import("../../device/erasing.js").Why}} props Without one, it offers a recovery key. */
export function Notices({ why }) {
  // Whoever plays on has read it.
  useEffect(() => erased.remove, []);
  if (why) {
    return (
      <div role="status">
        <Notice text={t(`devices-erased-${why}`)} onDismiss={erased.remove} />
      </div>
    );
  }
  function accept() {
    endRecoveryOffer();
    navigate("/link?recovery");
  }
  return (
    <Notice
      text={t("recovery-text")}
      action={t("recovery-offer-action")}
      onAction={accept}
      onDismiss={endRecoveryOffer}
    />
  );
}
