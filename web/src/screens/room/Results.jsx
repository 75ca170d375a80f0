import { t } from "../../text/index.js";
import { playerName } from "../game/status.js";
import { modeName } from "../rules/summary.js";

/**
 * How the room's last few games ended, newest first.
 * @param {{room: import("../../game/types.js").Room}} props
 */
export function Results({ room }) {
  return (
    <ul class="results" aria-label={t("results.title")}>
      {room.results?.toReversed().map(({ game, mode, outcome, rows = 0, ...player }) => (
        <li key={game}>
          <small class="field-hint">{t("results.game", { game, mode: modeName(mode) })}</small>{" "}
          {t(`results.${outcome}`, {
            name: playerName(room, player),
            count: rows,
          })}
        </li>
      ))}
    </ul>
  );
}
