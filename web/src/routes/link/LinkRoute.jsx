import "./link.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { ExportAndImport } from "../../features/file/ExportAndImport.jsx";
import { DeviceOnlySwitch, EarlierGames, KeepingStatus } from "../../features/history/Privacy.jsx";
import { newLinkCode, readCode } from "../../session/linkCode.js";
import { t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { navigate } from "../../ui/router.js";
import { Arrival, Redeeming } from "./Arrival.jsx";
import { CodeField } from "./CodeField.jsx";
import { DeviceList } from "./DeviceList.jsx";
import { Leaving } from "./Leaving.jsx";
import { Linking } from "./Linking.jsx";
import { Recovery } from "./Recovery.jsx";
import { useDevices } from "./useDevices.js";

/** @import { Code } from "../../session/linkCode.js" */
/** @typedef {Code & {shown?: boolean, attempt: number}} Task This device shows the code, or was given it. */

/**
 * "Your devices". While a key is being shown or used, the page holds nothing else.
 * @param {{address: URL}} props
 */
export function LinkRoute({ address: { hash } }) {
  useTitle(t("devices-title"));
  const [task, setTask] = useState(/** @type {Task | null} */ (null));
  useLayoutEffect(() => void (hash && setTask(null)), [hash]);

  /** @param {Omit<Task, "attempt">} next */
  function begin(next) {
    setTask({ ...next, attempt: (task?.attempt ?? 0) + 1 });
    // The key is a secret, and has no place in the history.
    navigate("/link", { replace: true });
  }
  const onShow = () => begin({ kind: "link", code: newLinkCode(), shown: true });
  const ways = { onCode: begin, onShow, onClose: () => setTask(null) };
  const Doing = task?.kind === "link" ? Linking : Redeeming;

  return (
    <Page title={t("devices-title")}>
      <div class={hash || task ? "devices devices-step" : "devices page-cards"}>
        {hash ? (
          <Arrival given={readCode(`/link${hash}`)} onCode={begin} />
        ) : task ? (
          <Doing key={task.attempt} task={task} {...ways} />
        ) : (
          <Overview {...ways} />
        )}
      </div>
    </Page>
  );
}

/** @typedef {{onCode: (code: Code) => void, onShow: () => void, onClose: () => void}} Ways */

/** @param {Ways} props */
function Overview({ onCode, onShow }) {
  const player = useDevices();
  return (
    <>
      <div>
        <section class="card">
          <h2>{t("devices-text")}</h2>
          <DeviceList {...player} onLink={onShow} />
          {!player.unreachable && <CodeField onCode={onCode} />}
        </section>
        <Recovery {...player} />
      </div>
      <div>
        <Panel title={t("devices-games")}>
          <KeepingStatus />
          <EarlierGames always />
          <DeviceOnlySwitch />
          <p class="field-hint">{t("file-text")}</p>
          <ExportAndImport />
        </Panel>
        <Leaving {...player} />
      </div>
    </>
  );
}
