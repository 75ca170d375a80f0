import { Replay } from "../../features/replay/Replay.jsx";
import { pegsOf, rowsOf } from "../../game/entry.js";
import { roomPath } from "../../session/roomId.js";
import { isOpenChallenge, isStillSecret } from "./secrecy.js";
import { companyText, dateFormat, endingText, reasonText } from "./words.js";

/** @param {{game: import("../../game/entry.js").Entry, back: string}} props */
export function KeptReplay({ game, back }) {
  const { rules, code, peeked = false, hinted = false, day, at } = game;
  const date = dateFormat({ dateStyle: "medium", timeStyle: "short" }).format(at);
  return (
    <Replay
      key={game.id}
      game={{ rules, rows: rowsOf(game), code: code ? pegsOf(code) : null, peeked, hinted }}
      title={endingText(game)}
      back={back}
      day={day}
      late={game.late}
      spoils={isStillSecret(game)}
      instead={isOpenChallenge(game) ? roomPath({ id: game.id.split("/")[0] }) : undefined}
    >
      <p class="field-hint">
        {[reasonText(game), companyText(game), date].filter(Boolean).join(" · ")}
      </p>
    </Replay>
  );
}
