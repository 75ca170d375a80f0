/** How a round went, for every screen that shows it. */

import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { Spread } from "../charts/Spread.jsx";
import { solvers } from "./words.js";

/** @param {{party: import("../../session/partyTypes.js").Party}} props */
export function RoundSpread({ party: { standings, settings, you } }) {
  const failed = standings.finished - solvers(standings);
  return (
    <Spread solved={standings.solved} failed={failed} rows={settings.rules.rows} own={you?.board} />
  );
}

/** @param {{round: number, rounds: number, onChange: (round: number) => void}} props */
export function RoundChoice({ round, rounds, onChange }) {
  if (rounds < 2) return null;
  return (
    <Choice
      label={t("party-roundLabel")}
      value={round}
      options={Array.from({ length: rounds }, (_, index) => ({
        value: index + 1,
        label: String(index + 1),
      }))}
      onChange={onChange}
    />
  );
}
