import "./charts.css";
import { t } from "../../text/index.js";

/**
 * How many rows people needed, as a bar for each row and one for those who did not crack it.
 * @param {object} props
 * @param {number[]} props.solved By rows used, from 1.
 * @param {number} props.failed
 * @param {number} props.rows
 * @param {Pick<import("../../game/types.js").Board, "ending" | "rows"> | null} [props.own] Marks its bar.
 */
export function Spread({ solved, failed, rows, own }) {
  const bars = solved.slice(0, rows).map((count, index) => {
    const row = index + 1;
    const mine = own?.ending === "solved" && own.rows.length === row;
    const text = t(mine ? "spread-solved-mine" : "spread-solved", { count, row });
    return { count, label: mine ? t("seat-you") : String(row), text, mine };
  });
  const mine = Boolean(own?.ending) && own?.ending !== "solved";
  const text = t(mine ? "spread-failed-mine" : "spread-failed", { count: failed });
  const rest = { count: failed, label: "✕", text, mine };
  return <Bars name={t("spread-name")} bars={[...bars, rest]} />;
}

/**
 * Upright bars, as high as the CSS variable --bars. A screen reader gets the ones that are not empty.
 * @param {{name: string, bars: {count: number, label: string, text: string, mine?: boolean}[]}} props
 */
function Bars({ name, bars }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <ol class="bars" aria-label={name}>
      {bars.map(({ count, label, text, mine }) => (
        <li key={label} data-mine={mine} aria-hidden={count === 0}>
          <span class="visually-hidden">{text}</span>
          <b aria-hidden="true">{count || ""}</b>
          <i style={{ "--share": count / most }} />
          <small aria-hidden="true">{label}</small>
        </li>
      ))}
    </ol>
  );
}
