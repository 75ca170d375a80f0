import "./privacy.css";
import { shareHeld } from "../../device/releasedGames.js";
import { changeSyncState, syncOutcome, syncState } from "../../device/syncState.js";
import { syncNow } from "../../session/sync.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { toast } from "../../ui/Toasts.jsx";
import { keepingText } from "./words.js";

/** What the server has, and what it hasn't. */
export function KeepingStatus() {
  const now = useStored(syncOutcome);
  return (
    <p class={now.state === "refused" ? "problem" : "field-hint"} role="status">
      {keepingText(now)}
    </p>
  );
}

export function DeviceOnlySwitch() {
  return (
    <Switch
      label={t("keeping-deviceOnly")}
      hint={t("keeping-deviceOnly-hint")}
      value={useStored(syncState).deviceOnly}
      onChange={(deviceOnly) => changeSyncState({ deviceOnly })}
    />
  );
}

async function agree() {
  await shareHeld().then(syncNow, () => toast(t("history-notKept")));
}

/**
 * Asks whether the history that an earlier release stored may go to the server.
 * @param {{always?: boolean}} props Also after a no.
 */
export function EarlierGames({ always }) {
  const { held, declined } = useStored(syncState);
  if (!held || (declined && !always)) return null;
  return (
    <section class="card earlier-games" aria-label={t("keeping-earlier-title")}>
      <strong>{t("keeping-earlier-title")}</strong>
      <p class="field-hint">{t("keeping-earlier-text")}</p>
      <div class="earlier-answers">
        <Button onClick={agree}>{t("keeping-earlier-yes")}</Button>
        {!always && (
          <Button onClick={() => changeSyncState({ declined: true })}>
            {t("keeping-earlier-no")}
          </Button>
        )}
      </div>
    </section>
  );
}
