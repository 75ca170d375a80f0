import { useState } from "preact/hooks";
import { t } from "../text/index.js";
import { MARK_SPOT } from "./spots.js";
import "./RecordMark.css";

/**
 * The star beside the row of the record. While it may be erased, a tap offers what a drag does.
 * @param {{ row: number, erase: (() => void) | null }} props `row` counts from 1.
 */
export function RecordMark({ row, erase }) {
  const [open, setOpen] = useState(false);
  const name = t("mark.name", { count: row });
  const star = <span class="record-star" />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its own buttons
    <div
      class="record-mark"
      style={{ "--index": row - 1 }}
      onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        relatedTarget instanceof Node && !currentTarget.contains(relatedTarget) && setOpen(false)
      }
    >
      {erase ? (
        <button
          type="button"
          title={name}
          aria-label={name}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          {...MARK_SPOT}
        >
          {star}
        </button>
      ) : (
        <span role="img" title={name} aria-label={name}>
          {star}
        </span>
      )}
      {erase && open && (
        <div class="peg-menu">
          <span>{name}</span>
          <button type="button" onClick={erase}>
            {t("mark.erase")}
          </button>
        </div>
      )}
    </div>
  );
}
