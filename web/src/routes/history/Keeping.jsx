import { ExportAndImport } from "../../features/file/ExportAndImport.jsx";
import { KeepingStatus } from "../../features/history/Privacy.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Panel } from "../../ui/Panel.jsx";

/** Where the games are kept. */
export function Keeping() {
  return (
    <Panel title={t("history-keeping")}>
      <KeepingStatus />
      <ExportAndImport>
        <Button icon="devices" href="/link">
          {t("history-link")}
        </Button>
      </ExportAndImport>
    </Panel>
  );
}
