import { saves, setup } from "../../device/saves.js";
import { isUnderWay } from "../../game/match.js";
import { replay } from "../../game/replay.js";
import { localSession } from "../../session/local.js";
import { playPath } from "../../session/localAddress.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Way } from "../../ui/Way.jsx";
import { sizeName } from "../rules/summary.js";

/** @import { LocalMode } from "../../game/modes.js" */

/**
 * The saved match of a mode, and a link into it that leaves a finished game behind.
 * @param {LocalMode} mode
 */
function useLocalMatch(mode) {
  const save = useStored(saves[mode]);
  const match = save && replay(save);
  function onClick() {
    if (!match?.board.ending) return;
    const session = localSession(mode);
    session.moveOn();
    session.close();
  }
  return { match, link: { href: playPath(mode), onClick } };
}

/** @param {{look?: "lit"}} props */
export function OnePlayerWay({ look }) {
  const { match, link } = useLocalMatch("solo");
  const { rules } = match?.settings ?? setup.get();
  const params = { size: sizeName(rules), row: (match?.board.rows.length ?? 0) + 1 };
  const way = match && isUnderWay(match) ? "continue" : "play";
  const [title, text] = [t(`home-${way}`), t(`home-${way}Text`, params)];
  return <Way {...link} look={look} icon="play" title={title} text={text} />;
}

export function TwoPlayersWay() {
  const { match, link } = useLocalMatch("classic");
  const text =
    match && isUnderWay(match)
      ? t("friend-here-score", { score: match.scores.join(" : ") })
      : t("friend-here-text");
  return <Way {...link} icon="people" title={t("friend-here")} text={text} />;
}
