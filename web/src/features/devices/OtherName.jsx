/** A browser keeps each of a server's names apart, so under this one a player is somebody else. */

import "./otherName.css";
import { useState } from "preact/hooks";
import { digest } from "../../device/digest.js";
import { hasToken, newToken } from "../../device/identity.js";
import { stored, thisTab } from "../../device/storage.js";
import { values } from "../../device/values.js";
import { movePath } from "../../session/linkCode.js";
import { linkBoth } from "../../session/linking.js";
import { newSocket } from "../../session/socket.js";
import { syncNow } from "../../session/sync.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";
import { Unkept } from "./Unkept.jsx";

const dismissed = stored("staysHere", { version: 1, area: thisTab, parse: Boolean });

const hasBelongings = () => hasToken() || digest.get().count + Object.keys(values.get()).length > 0;

/** @param {{url: string}} props The server's public address. */
export function OtherName({ url }) {
  const [step, setStep] = useState(/** @type {"offer" | "busy" | "warning"} */ ("offer"));
  const { host } = new URL(url);
  const here = () => location.pathname + location.search + location.hash;

  async function prepare() {
    if (step === "busy") return;
    if (!hasBelongings()) return location.assign(url + here());
    setStep("busy");
    if (await syncNow()) await go();
    else setStep("warning");
  }

  async function go() {
    setStep("busy");
    // An address stays in the browser's history, so it gets a token that is removed on arrival.
    const spare = newToken();
    const { step } = await linkBoth(newSocket(), newSocket(spare));
    setStep("offer");
    if (step === "done") location.assign(url + movePath(spare, here()));
    else toast(t("moving-failed"));
  }

  if (useStored(dismissed)) return null;
  return (
    <aside class="other-name">
      <Notice
        text={t("moving-offer", { host })}
        action={t("nextUp-action")}
        onAction={prepare}
        onDismiss={() => dismissed.set(true)}
      />
      {step === "warning" && (
        <Sheet title={host} onClose={() => setStep("offer")}>
          <Unkept text={t("moving-text")} />
          <Button kind="primary" onClick={go}>
            {t("nextUp-action")}
          </Button>
        </Sheet>
      )}
    </aside>
  );
}
