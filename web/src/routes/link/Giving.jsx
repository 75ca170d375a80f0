/** The first device: it shows a code, and is copied. */

import { useEffect, useState } from "preact/hooks";
import { Codes } from "../../features/invitation/Codes.jsx";
import { privateQr } from "../../features/invitation/privateQr.js";
import { ShareLink } from "../../features/invitation/ShareLink.jsx";
import { grouped, newLinkCode } from "../../features/linking/code.js";
import { useLinking } from "../../features/linking/useLinking.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline } from "../../ui/hooks.js";
import { Hopping } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { LinkForm } from "./LinkForm.jsx";
import { Steps } from "./Steps.jsx";

/** @param {{onCode: (code: string) => void}} props */
export function Giving({ onCode }) {
  const offline = useOffline();
  const [code, setCode] = useState(() => (offline ? "" : newLinkCode()));
  const renew = () => setCode(newLinkCode());
  useEffect(() => {
    if (!code && !offline) renew();
  }, [offline]);
  if (code) return <Attempt key={code} code={code} onCode={onCode} onRenew={renew} />;
  return (
    <Panel title={t("linking-give")}>
      <p class="muted">{t("linking-offline")}</p>
    </Panel>
  );
}

/** @param {{code: string, onCode: (code: string) => void, onRenew: () => void}} props */
function Attempt({ code, onCode, onRenew }) {
  const { state, stop } = useLinking("giver", code);
  const showing = state.step === "connecting" || state.step === "waiting";
  return (
    <>
      {showing ? (
        <Panel title={t("linking-give")}>
          <p class="muted">{t("linking-give-text")}</p>
          <WaysOver code={code} open={state.step === "waiting"} />
          <p class="field-hint">{t("linking-copy")}</p>
        </Panel>
      ) : (
        <Steps side="giver" state={state} onStop={stop}>
          <Button kind="primary" icon="again" onClick={onRenew}>
            {t("linking-renew")}
          </Button>
        </Steps>
      )}
      {(showing || state.step === "failed") && (
        <Panel title={t("linking-take")}>
          <LinkForm onCode={onCode} own={code} />
        </Panel>
      )}
    </>
  );
}

/**
 * The QR code, the code and the link. They keep their place while they cannot be used.
 * @param {{code: string, open: boolean}} props
 */
function WaysOver({ code, open }) {
  const [qr, setQr] = useState("");
  useEffect(() => {
    if (!qr) privateQr("/api/link/qr.svg", { code }).then((made) => made && setQr(made));
  }, [open && !qr]);
  return (
    <div class="linking-ways">
      <div class="invite" data-open={open}>
        <Codes
          qr={qr}
          alt={t("linking-qr")}
          label={t("linking-code")}
          code={grouped(code)}
          hint={t("linking-how")}
        />
        <ShareLink path={`/link#${code}`} label={t("linking-link")} />
      </div>
      {!open && (
        <p class="linking-wait muted" role="status">
          <Hopping /> {t("linking-connecting")}
        </p>
      )}
    </div>
  );
}
