import { useEffect, useState } from "preact/hooks";
import { alerts } from "../../device/alerts.js";
import { erasing } from "../../device/erasing.js";
import { syncState } from "../../device/syncState.js";
import { turnOff } from "../../features/alerts/subscription.js";
import { Unkept } from "../../features/devices/Unkept.jsx";
import { askServer } from "../../session/playerSocket.js";
import { dropHistory, syncNow } from "../../session/sync.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Confirm, Sheet } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";

/** @import { Player } from "./useDevices.js" */

/** @param {Player} player */
export function Leaving(player) {
  const [asking, ask] = useState(/** @type {"clean" | "forget" | null} */ (null));
  const close = () => ask(null);

  async function forget() {
    const answer = await askServer("player:forget", {});
    if (!answer.ok) return toast(refusalText(answer.error));
    if (alerts.get().on) turnOff();
    await dropHistory().catch(() => {});
    await Promise.all([syncNow(), player.refresh()]);
    toast(t("forget-done"));
  }

  return (
    <div>
      <div class="link-list">
        <Way name="clean" icon="leave" onClick={() => ask("clean")} />
        {!player.unreachable && <Way name="forget" icon="bin" onClick={() => ask("forget")} />}
      </div>
      {asking === "clean" && <LeaveClean {...player} onClose={close} />}
      {asking === "forget" && (
        <Confirm
          title={t("forget-title")}
          text={t("forget-text")}
          action={t("forget-action")}
          onConfirm={forget}
          onClose={close}
        />
      )}
    </div>
  );
}

/** @param {{name: "clean" | "forget", icon: "leave" | "bin", onClick: () => void}} props */
const Way = ({ name, icon, onClick }) => (
  <div class="leaving-way">
    <Icon name={icon} />
    <p>
      <button type="button" onClick={onClick}>
        {t(`${name}-title`)}
      </button>{" "}
      <small class="field-hint">{t(`${name}-hint`)}</small>
    </p>
  </div>
);

/** @param {Player & {onClose: () => void}} props */
function LeaveClean({ known, unreachable, onClose }) {
  const [allKept, setAllKept] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void syncNow().then(setAllKept), [useStored(syncState).held]);
  const isReady = unreachable || (allKept !== null && known);
  const isErasing = Boolean(useStored(erasing));
  // A token of an earlier release has no label, and may be on no other device.
  const hasOthers = known?.devices.some((device) => !device.this && device.label);
  const after = !known ? "offline" : hasOthers ? "others" : known.recovery ? "recovery" : "lost";
  return (
    <Sheet title={t("clean-title")} onClose={onClose}>
      <p class="muted">{t("clean-text")}</p>
      <p role="status" class={after === "others" || after === "recovery" ? "" : "problem"}>
        {isReady && t(`clean-${after}`)}
      </p>
      {isReady && !allKept && <Unkept text={t("clean-unkept")} />}
      <div class="button-row">
        <Button onClick={onClose}>{t("ui-cancel")}</Button>
        <Button kind="danger" busy={!isReady || isErasing} onClick={() => erasing.set("left")}>
          {t("clean-action")}
        </Button>
      </div>
    </Sheet>
  );
}
