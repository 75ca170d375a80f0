import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useEvents } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";

/**
 * The buttons and keys that move through a game's rows.
 * @param {{shown: number, count: number, onShow: (change: (shown: number) => number) => void}} props
 */
export function Steps({ shown, count, onShow }) {
  /** @param {number} rows */
  const step = (rows) => onShow((now) => Math.max(0, Math.min(count, now + rows)));

  useEvents(["keydown"], (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = /** @type {KeyboardEvent} */ (event);
    const rows = { ArrowLeft: -1, ArrowRight: 1, Home: -count, End: count }[key];
    const elsewhere = altKey || ctrlKey || metaKey || shiftKey;
    if (!rows || elsewhere || document.querySelector("dialog:modal")) return;
    event.preventDefault();
    step(rows);
  });

  const [atStart, atEnd] = [shown === 0, shown === count];
  return (
    <div class="replay-steps">
      <Button icon="back" label={t("replay-first")} busy={atStart} onClick={() => step(-count)}>
        <Icon name="back" />
      </Button>
      <Button icon="back" label={t("replay-previous")} busy={atStart} onClick={() => step(-1)} />
      <span>{t("replay-row", { row: shown, count })}</span>
      <Button
        kind="primary"
        icon="forward"
        label={t("replay-next")}
        busy={atEnd}
        onClick={() => step(1)}
      />
      <Button icon="forward" label={t("replay-last")} busy={atEnd} onClick={() => step(count)}>
        <Icon name="forward" />
      </Button>
    </div>
  );
}
