/** How a party stands, for every screen that shows it. */

import { SmallRow } from "../../board/Row.jsx";
import { t } from "../../text/index.js";
import { Spread } from "../charts/Spread.jsx";
import { memberName, solvers } from "./words.js";

/** @import { Party, Ranked } from "../../session/partyTypes.js" */

/** @param {{players: Ranked[], you?: string, children?: (player: Ranked) => import("preact").ComponentChildren}} props */
export function Ranking({ players, you, children }) {
  return (
    <ol class="ranking" aria-label={t("contest-standings")}>
      {players.map((one) => (
        <li key={one.player} data-mine={one.player === you}>
          <span class="ranking-place">{one.rank}</span>{" "}
          <bdi class="one-line">{memberName(one)}</bdi>{" "}
          {!!one.rows && <small class="muted">{t("party-rows", { count: one.rows })}</small>}{" "}
          <b role="img" aria-label={t("seat-points", { count: one.points })}>
            {one.points}
          </b>
          {children?.(one)}
        </li>
      ))}
    </ol>
  );
}

/** @param {{party: Party}} props */
export function RoundSpread({ party: { standings, settings, you } }) {
  const failed = standings.finished - solvers(standings);
  return (
    <Spread solved={standings.solved} failed={failed} rows={settings.rules.rows} own={you?.board} />
  );
}

/** @param {{party: import("../../session/partyTypes.js").Party}} props */
export const Revealed = ({ party: { code, settings } }) =>
  code && (
    <p class="revealed">
      {t("party-code")} <SmallRow pegs={code} rules={settings.rules} />
    </p>
  );

/** @param {{top: Ranked[]}} props Those who scored. Players who are level share a step's height. */
export function Podium({ top }) {
  return (
    <ol class="podium" aria-label={t("party-podium")}>
      {top.slice(0, 3).map((one) => (
        <li key={one.player} data-rank={one.rank}>
          <bdi>{memberName(one)}</bdi>{" "}
          <span>
            <b>{one.rank}</b> <small>{t("seat-points", { count: one.points })}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}
