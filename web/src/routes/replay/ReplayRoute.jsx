import { Replay } from "../../features/replay/Replay.jsx";
import { parseReplay, replayPath } from "../../game/replayLink.js";
import { t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { Position } from "./Position.jsx";
import { Trial } from "./Trial.jsx";

/** What to say of each fault in a link. Like faults share their words. */
const FLAWS = /** @type {const} */ ({
  malformed: "malformed",
  no_code: "no_code",
  cut_short: "cut_short",
  unknown_option: "option",
  distinct_with_repeats: "distinct",
  impossible_size: "size",
  code_color: "code",
  code_repeats: "code",
  wrong_length: "row",
  unknown_color: "row",
  repeated_in_guess: "row",
  ruled_out: "row",
  after_solution: "extra",
  too_many_rows: "extra",
});

/**
 * The game that the address holds; with `?try` a go at its code, and with `?puzzle` its rows as one.
 * @param {{address: URL}} props
 */
export function ReplayRoute({ address }) {
  const game = parseReplay(address.pathname);
  if ("cause" in game) {
    const { cause, ...details } = game;
    return <DeadEnd title={t("replay-flawed")} text={t(`replay-flaw-${FLAWS[cause]}`, details)} />;
  }
  const key = replayPath(game);
  if (/[?&]try\b/i.test(address.search)) return <Trial key={key} game={game} />;
  if (/[?&]puzzle\b/i.test(address.search)) return <Position key={key} game={game} />;
  return <Replay key={key} game={game} covered />;
}
