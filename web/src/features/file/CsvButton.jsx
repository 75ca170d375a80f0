import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { download } from "../../ui/download.js";
import { toast } from "../../ui/Toasts.jsx";

/** @import { Lines } from "./csv.js" */

/**
 * Saves a table as a CSV file.
 * @param {object} props
 * @param {string} props.name The file's, without its ending.
 * @param {() => Lines | Promise<Lines | null>} props.lines Null, once it has said why there are none.
 */
export function CsvButton({ name, lines }) {
  async function save() {
    const [table, csv] = await Promise.all([lines(), import("./csv.js").catch(() => null)]);
    if (!table) return;
    // A browser may not ask twice for code that failed to load.
    if (!csv) return toast(t("csv-failed"));
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const text = csv.csvText(table, { locale: navigator.language, timeZone });
    download(`${name}.csv`, "text/csv", text);
  }

  return (
    <Button icon="download" onClick={save}>
      {t("csv-download")}
    </Button>
  );
}
