/** What both devices show, from the code to the result. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Codes } from "../../features/invitation/Codes.jsx";
import { ShareLink } from "../../features/invitation/ShareLink.jsx";
import { grouped } from "../../session/linkCode.js";
import { startLinking } from "../../session/linking.js";
import { newSocket } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Hopping } from "../../ui/Page.jsx";
import { navigate, useBackToClose } from "../../ui/router.js";
import { forThisSite } from "../../ui/usePublicAddress.js";
import { CodeField } from "./CodeField.jsx";
import { Done, Step } from "./Step.jsx";

/** @import { Task, Ways } from "./LinkRoute.jsx" */

const CAUSES = /** @type {const} */ ({
  cut: "linking-cut",
  expired: "linking-expired",
  offline: "devices-offline",
  cancelled: "linking-unconfirmed",
  peerLeft: "linking-unconfirmed",
});

/** @param {{task: Task} & Ways} props */
export function Linking({ task, onCode, onShow, onClose }) {
  const { code, shown } = task;
  const [state, setState] = useState(
    /** @type {import("../../session/linking.js").Linking} */ ({ step: "connecting" }),
  );
  const link = useRef(/** @type {ReturnType<typeof startLinking> | null} */ (null));
  useEffect(() => {
    link.current = startLinking(newSocket(), shown ? "link:open" : "link:join", code, setState);
    return link.current.cancel;
  }, []);
  useBackToClose(onClose);
  const cancel = <Button onClick={onClose}>{t("ui-cancel")}</Button>;

  switch (state.step) {
    case "checking":
      return (
        <Step
          title={t(state.confirmed ? "linking-agreed" : "linking-check")}
          text={t(state.confirmed ? "linking-agreed-text" : "linking-check-text", {
            name: state.label || t("devices-unnamed"),
          })}
        >
          <strong class="linking-check" translate={false}>
            {`${state.number.slice(0, 3)} ${state.number.slice(3)}`}
          </strong>
          {state.confirmed ? (
            cancel
          ) : (
            <div class="button-row">
              <Button onClick={link.current?.cancel}>{t("linking-refuse")}</Button>
              <Button kind="primary" onClick={link.current?.confirm}>
                {t("linking-agree")}
              </Button>
            </div>
          )}
        </Step>
      );
    case "done":
      return <Done onDone={shown ? onClose : () => navigate("/")} />;
    case "failed": {
      const { cause = "cut", refusal } = state;
      const unspent = cause === "offline" || (refusal && !refusal.reason.startsWith("link_"));
      return (
        <Step title={t("linking-failed")} text={refusal ? refusalText(refusal) : t(CAUSES[cause])}>
          {shown || unspent ? (
            <Button kind="primary" icon="again" onClick={shown ? onShow : () => onCode(task)}>
              {t(shown ? "linking-renew" : "page-retry")}
            </Button>
          ) : (
            <CodeField onCode={onCode} tried={refusal && grouped(code)} />
          )}
          <Button onClick={onClose}>{t("ui-close")}</Button>
        </Step>
      );
    }
    default:
      return shown ? (
        <Step title={t("linking-title")} text={t("devices-text")}>
          <WaysOver code={code} open={state.step === "waiting"} />
          <CodeField onCode={onCode} own={code} />
          {cancel}
        </Step>
      ) : (
        <Step title={t("linking-connecting")} text={t("linking-connecting-text")}>
          <Hopping />
          {cancel}
        </Step>
      );
  }
}

/**
 * The code goes in a request's body, since proxies log addresses.
 * @param {string} code
 * @returns {Promise<string>} The picture's address, or nothing if there is none to be had.
 */
async function qrOf(code) {
  const request = { method: "POST", body: JSON.stringify({ code }) };
  const response = await fetch(forThisSite("/api/link/qr.svg"), request).catch(() => null);
  return response?.ok ? `data:image/svg+xml,${encodeURIComponent(await response.text())}` : "";
}

/**
 * The QR code, the code and the link. They keep their place while they cannot be used.
 * @param {{code: string, open: boolean}} props
 */
function WaysOver({ code, open }) {
  const [qr, setQr] = useState("");
  useEffect(() => {
    if (!qr) qrOf(code).then((made) => made && setQr(made));
  }, [open && !qr]);
  return (
    <div class="linking-ways">
      <div class="invite" data-open={open}>
        <Codes
          qr={qr}
          alt={t("invite-qr-play")}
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
