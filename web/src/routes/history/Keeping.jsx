import { useEffect, useState } from "preact/hooks";
import { ExportAndImport } from "../../features/file/ExportAndImport.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { toast } from "../../ui/Toasts.jsx";

/** Where the games are, what can erase them, and how to make them safer. */
export function Keeping() {
  // A plain-http address cannot ask.
  const [lasting, setLasting] = useState(/** @type {boolean | undefined} */ (undefined));
  useEffect(() => void navigator.storage?.persisted().then(setLasting), []);

  async function ask() {
    const granted = await navigator.storage.persist();
    setLasting(granted);
    toast(t(granted ? "history-persist-granted" : "history-persist-refused"));
  }

  return (
    <Panel title={t("history-keeping")}>
      <p class="field-hint">{t(lasting ? "history-keeping-lasting" : "history-keeping-atRisk")}</p>
      <ExportAndImport>
        <Button icon="devices" href="/link">
          {t("history-link")}
        </Button>
        {lasting === false && (
          <Button icon="lock" onClick={ask}>
            {t("history-persist")}
          </Button>
        )}
      </ExportAndImport>
    </Panel>
  );
}
