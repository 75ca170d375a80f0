import { useRef, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { useEvents } from "../../ui/hooks.js";
import { MARK_SPOT } from "./spots.js";
import "./RecordMark.css";

/**
 * The star beside the row of the record. While it may be erased, a tap offers what a drag does.
 * @param {{ row: number, reached: number, erase: (() => void) | null }} props `row` counts from 1.
 */
export function RecordMark({ row, reached, erase }) {
  const [open, setOpen] = useState(false);
  const name = t("mark-name", { count: row });
  const star = <span class="record-star" />;
  const mark = useRef(/** @type {HTMLDivElement | null} */ (null));

  // Doing anything else withdraws the offer.
  useEvents(["pointerdown", "keydown"], (event) => {
    const inside = event.target instanceof Node && mark.current?.contains(event.target);
    if (!inside || (event instanceof KeyboardEvent && event.key === "Escape")) setOpen(false);
  });

  return (
    <div ref={mark} class="record-mark" style={{ "--row": row, "--reached": reached }}>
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
        <div class="record-menu board-popup" data-below={row > 2}>
          <span>{name}</span>
          <button type="button" onClick={erase}>
            {t("mark-erase")}
          </button>
        </div>
      )}
    </div>
  );
}
