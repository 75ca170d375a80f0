import { t } from "../../text/index.js";
import { modeName } from "../rules/summary.js";

/**
 * How the room's last few games ended, newest first.
 * @param {{results: import("../../game/types.js").Result[]}} props
 */
export function Results({ results }) {
  return (
    <ul class="results" aria-label={t("results.title")}>
      {results.toReversed().map(({ game, mode, outcome, seat = 0, name, rows = 0 }) => (
        <li key={game}>
          <small class="field-hint">{t("results.game", { game, mode: modeName(mode) })}</small>{" "}
          {t(`results.${outcome}`, {
            name: name ?? t("seat.default", { number: seat + 1 }),
            count: rows,
          })}
        </li>
      ))}
    </ul>
  );
}
