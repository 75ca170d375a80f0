/** The second device: it is given a code, and gets the copy. */

import { grouped } from "../../features/linking/code.js";
import { useLinking } from "../../features/linking/useLinking.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { LinkForm } from "./LinkForm.jsx";
import { Steps } from "./Steps.jsx";

/**
 * Only a tap spends a link, since a chat may load it for a preview.
 * @param {{code: string | null, onCode: (code: string) => void}} props
 */
export function Offer({ code, onCode }) {
  if (!code) {
    return (
      <Panel title={t("linking-take")}>
        <p class="problem">{t("linking-badLink")}</p>
        <LinkForm onCode={onCode} />
      </Panel>
    );
  }
  return (
    <Panel title={t("linking-take")}>
      <p>{t("linking-take-text")}</p>
      <p class="field-hint">{t("linking-copy")}</p>
      <Button kind="primary" icon="devices" onClick={() => onCode(code)}>
        {t("linking-take-action")}
      </Button>
    </Panel>
  );
}

/** @param {{code: string, onCode: (code: string) => void}} props */
export function Taking({ code, onCode }) {
  const { state, stop } = useLinking("taker", code);
  const { reason, refusal } = state.step === "failed" ? state.failure : {};
  const unspent = reason === "offline" || (refusal && !refusal.reason?.startsWith("link_"));
  return (
    <Steps side="taker" state={state} onStop={stop}>
      {unspent ? (
        <Button kind="primary" icon="again" onClick={() => onCode(code)}>
          {t("page-retry")}
        </Button>
      ) : (
        <>
          <p class="muted">{t("linking-retry")}</p>
          <LinkForm onCode={onCode} tried={refusal?.reason === "link_gone" ? grouped(code) : ""} />
        </>
      )}
    </Steps>
  );
}
