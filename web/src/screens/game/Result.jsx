import "./result.css";
import { useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useMedia } from "../../ui/hooks.js";

/** @import { ComponentChildren } from "preact" */

/** Where the board can give up the height that the result needs below it. */
const TALL = "(min-height: 46rem)";
const UPRIGHT = "(orientation: portrait)";
const FEW_ROWS = 10;

/**
 * The end of a game on a phone. It goes below the board, or else over it, clear of the code and
 * the last row.
 * @param {object} props
 * @param {import("./status.js").Status} props.status
 * @param {number} props.used
 * @param {number} props.rows
 * @param {ComponentChildren} props.children
 */
export function Result({ status, used, rows, children }) {
  const below = useMedia(rows <= FEW_ROWS ? UPRIGHT : TALL);
  const over = used <= rows / 2 ? "high" : "low";
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <section class="result card" data-place={below ? "below" : over}>
      <h2>{status.title}</h2>
      <p class="muted">{status.detail}</p>
      {children}
      <Button kind="quiet" icon="close" label={t("ui.close")} onClick={() => setDismissed(true)} />
    </section>
  );
}
