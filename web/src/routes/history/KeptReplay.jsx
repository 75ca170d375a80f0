import { useToday } from "../../features/daily/useToday.js";
import { Replay } from "../../features/replay/Replay.jsx";
import { pegsOf, rowsOf } from "../../game/entry.js";
import { companyText, dateFormat, resultText } from "./words.js";

/** @param {{game: import("../../game/entry.js").Entry, back: string}} props */
export function KeptReplay({ game, back }) {
  const { rules, code, peeked = false, hinted = false, day, at } = game;
  const today = useToday();
  const date = dateFormat({ dateStyle: "medium", timeStyle: "short" }).format(at);
  return (
    <Replay
      key={game.id}
      game={{ rules, rows: rowsOf(game), code: code ? pegsOf(code) : null, peeked, hinted }}
      title={resultText(game)}
      back={back}
      spoils={day !== undefined && day >= today}
    >
      <p class="field-hint">{`${companyText(game)} · ${date}`}</p>
    </Replay>
  );
}
