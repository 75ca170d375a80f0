import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Spread } from "../charts/Spread.jsx";

/**
 * How everyone who finished a day's code did, with the viewer's bar marked.
 * @param {{day: string, board: import("../../session/types.js").BoardView}} props
 */
export function Comparison({ day, board }) {
  const [all, setAll] = useState(
    /** @type {import("../../game/protocol.js").DailyResults | null} */ (null),
  );
  useEffect(() => {
    fetch(`/api/daily/${day}`)
      .then((response) => (response.ok ? response.json() : null))
      .then(setAll, () => {});
  }, [day]);
  if (!all) return null;
  return (
    <section class="card comparison">
      <h2>{t("daily-compare", { count: all.players })}</h2>
      <Spread {...all} rows={all.solved.length} own={board} />
    </section>
  );
}
