/** A device that is given a key: in a link, or one that needs no other device. */

import { useEffect, useState } from "preact/hooks";
import { endRecoveryOffer } from "../../features/devices/offer.js";
import { grouped } from "../../session/linkCode.js";
import { linkBoth } from "../../session/linking.js";
import { askServer } from "../../session/playerSocket.js";
import { newSocket, unlinkToken } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Hopping } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";
import { CodeField } from "./CodeField.jsx";
import { Done, Step } from "./Step.jsx";

/** @import { Task, Ways } from "./LinkRoute.jsx" */

/**
 * Only a tap uses a link: a chat may load it for a preview, and it may be a stranger's.
 * @param {{given: import("../../session/linkCode.js").Code | null} & Pick<Ways, "onCode">} props
 */
export function Arrival({ given, onCode }) {
  if (!given) {
    return (
      <Step title={t("linking-title")} text={t("linking-badLink")}>
        <CodeField onCode={onCode} />
      </Step>
    );
  }
  const action = t(given.kind === "link" ? "arrival-link" : "arrival-bring");
  return (
    <Step title={action} text={t(`arrival-${given.kind}-text`)}>
      <Button kind="primary" icon="devices" onClick={() => onCode(given)}>
        {action}
      </Button>
      <Button href="/">{t("ui-cancel")}</Button>
    </Step>
  );
}

/**
 * @param {string} code
 * @returns {Promise<string>} What went wrong, if anything.
 */
async function recover(code) {
  const answer = await askServer("player:recover", { code });
  if (answer.ok) endRecoveryOffer();
  return answer.ok ? "" : refusalText(answer.error);
}

/**
 * Joins the player whose spare token came from another of the server's names, and removes that token.
 * @param {string} spare
 */
async function moveIn(spare) {
  const outcome = await linkBoth(newSocket(spare), newSocket());
  if (outcome.step === "failed") {
    return t(outcome.refusal?.reason === "device_removed" ? "moving-used" : "moving-failed");
  }
  await unlinkToken(spare);
  return "";
}

/** @param {{task: Task} & Ways} props */
export function Redeeming({ task, onCode, onClose }) {
  const { kind, code, next = "/" } = task;
  const [problem, setProblem] = useState(/** @type {string | null} */ (null));
  useEffect(() => void (kind === "move" ? moveIn : recover)(code).then(setProblem), []);

  if (problem === null) {
    return (
      <Step title={t("linking-connecting")} text={t("linking-connecting-text")}>
        <Hopping />
      </Step>
    );
  }
  if (!problem) {
    return (
      <Done onDone={() => navigate(next)}>
        {kind !== "move" && <Button onClick={onClose}>{t("linking-removeLost")}</Button>}
      </Done>
    );
  }
  return (
    <Step title={t("linking-failed")} text={problem}>
      {kind === "move" ? (
        <Button kind="primary" icon="again" onClick={() => onCode(task)}>
          {t("page-retry")}
        </Button>
      ) : (
        <CodeField onCode={onCode} tried={grouped(code)} />
      )}
      <Button onClick={onClose}>{t("ui-close")}</Button>
    </Step>
  );
}
