import { ExportAndImport } from "../../features/file/ExportAndImport.jsx";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";

export function FilePanel() {
  return (
    <Panel title={t("file-title")}>
      <p class="field-hint">{t("file-text")}</p>
      <ExportAndImport />
    </Panel>
  );
}
