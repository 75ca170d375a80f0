import { useRef, useState } from "preact/hooks";
import { BundleError } from "../../device/bundle.js";
import { sentencesText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { exportFile, importFile, MAX_MEGABYTES } from "./file.js";

/** @param {import("../../device/bundle.js").Added} added */
function addedText({ games, records, changed }) {
  const isNew = games + records + changed.length > 0;
  return isNew ? t("file-added", { count: games }) : t("file-added-nothing");
}

export function ExportAndImport() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [{ busy, added, problem }, show] = useState(
    /** @type {{busy?: boolean, added?: string, problem?: string}} */ ({}),
  );

  /** @param {HTMLInputElement} input */
  async function take(input) {
    const file = input.files?.[0];
    if (!file) return;
    show({ busy: true });
    try {
      show({ added: addedText(await importFile(file)) });
    } catch (error) {
      const { reason, number } = error instanceof BundleError ? error : new BundleError("storage");
      const cause = t(`file-problem-${reason}`, { number, most: MAX_MEGABYTES });
      show({ problem: sentencesText([cause, t("file-unchanged")]) });
    }
    // Choosing the same file again must count as a change.
    input.value = "";
  }

  return (
    <>
      <div class="button-row">
        <Button onClick={exportFile}>{t("file-export")}</Button>
        <Button busy={busy} onClick={() => picker.current?.click()}>
          {t("file-import")}
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      {added && <p role="status">{added}</p>}
      <Problem text={problem} />
    </>
  );
}
