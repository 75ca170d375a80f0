import { useEffect, useState } from "preact/hooks";
import { endRecoveryOffer } from "../../features/devices/offer.js";
import { askServer } from "../../session/playerSocket.js";
import { unmarked } from "../../text/direction.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";
import { download } from "../../ui/download.js";
import { Panel } from "../../ui/Panel.jsx";
import { navigate } from "../../ui/router.js";
import { Confirm, Sheet } from "../../ui/Sheet.jsx";
import { copyText } from "../../ui/sharing.js";
import { toast } from "../../ui/Toasts.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";

/** @param {import("./useDevices.js").Player} props */
export function Recovery({ known, unreachable, refresh }) {
  const [step, setStep] = useState(/** @type {"" | "asking" | "busy"} */ (""));
  const [code, setCode] = useState("");

  async function make() {
    setStep("busy");
    const answer = await askServer("player:recovery", {});
    setStep("");
    if (!answer.ok) return toast(refusalText(answer.error));
    setCode(answer.code);
    endRecoveryOffer();
    refresh();
  }
  const begin = () => (known?.recovery ? setStep("asking") : make());

  // Home's offer leads here.
  useEffect(() => {
    if (!known || location.search !== "?recovery") return;
    navigate("/link", { replace: true });
    begin();
  }, [!known]);

  if (unreachable && !code) return null;
  return (
    <Panel title={t("recovery-title")}>
      <div class="recovery-state">
        {known?.recovery ? <DrawnShield /> : <EmptyHoles />}
        <p class="muted">{t(known?.recovery ? "recovery-have" : "recovery-text")}</p>
      </div>
      <Button icon="lock" busy={!known || step === "busy"} onClick={begin}>
        {t(known?.recovery ? "recovery-replace" : "recovery-make")}
      </Button>
      {step === "asking" && (
        <Confirm
          title={t("recovery-replace")}
          text={t("recovery-replace-text")}
          action={t("recovery-replace")}
          onConfirm={make}
          onClose={() => setStep("")}
        />
      )}
      {code && <CodeSheet code={code} onClose={() => setCode("")} />}
    </Panel>
  );
}

const EmptyHoles = () => (
  <span class="recovery-holes">
    {[0, 1, 2, 3].map((hole) => (
      <span key={hole} class="peg-hole" />
    ))}
  </span>
);

/** @param {{code: string, onClose: () => void}} props */
function CodeSheet({ code, onClose }) {
  const how = t("recovery-how", { address: `${usePublicAddress()}/link` });
  const copy = async () => toast(t((await copyText(code)) ? "recovery-copied" : "recovery-byHand"));
  const save = () =>
    download("pegbreak-recovery.txt", "text/plain", `${code}\n\n${unmarked(how)}\n`);
  return (
    <Sheet title={t("recovery-title")} onClose={onClose}>
      <strong class="recovery-code" translate={false}>
        {code}
      </strong>
      <p class="recovery-how">{how}</p>
      <p class="field-hint">{t("recovery-once")}</p>
      <div class="button-row">
        <Button onClick={copy}>{t("tool-copy")}</Button>
        <Button onClick={save}>{t("configure-action")}</Button>
        {"print" in window && <Button onClick={() => print()}>{t("recovery-print")}</Button>}
      </div>
    </Sheet>
  );
}
