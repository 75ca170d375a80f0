import { Replay } from "../../features/replay/Replay.jsx";
import { parseReplay, replayPath } from "../../game/replayLink.js";
import { t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { Position } from "./Position.jsx";
import { Trial } from "./Trial.jsx";

/**
 * The game that the address holds; with `?try` a go at its code, and with `?puzzle` its rows as one.
 * @param {{address: URL}} props
 */
export function ReplayRoute({ address }) {
  const game = parseReplay(address.pathname);
  if ("cause" in game) {
    const { cause, ...details } = game;
    return <DeadEnd title={t("replay-flawed")} text={t(`replay-flaw-${cause}`, details)} />;
  }
  const key = replayPath(game);
  if (/[?&]try\b/i.test(address.search)) return <Trial key={key} game={game} />;
  if (/[?&]puzzle\b/i.test(address.search)) return <Position key={key} game={game} />;
  return <Replay key={key} game={game} covered />;
}
