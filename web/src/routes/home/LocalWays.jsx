import { saves, setup } from "../../device/saves.js";
import { sizeName } from "../../features/rules/summary.js";
import { isUnderWay } from "../../game/match.js";
import { replay } from "../../game/replay.js";
import { localSession } from "../../session/local.js";
import { playPath } from "../../session/localAddress.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Way } from "./Way.jsx";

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

export function OnePlayerWay() {
  const { match, link } = useLocalMatch("solo");
  const { rules } = match?.settings ?? setup.get();
  const params = { size: sizeName(rules), row: (match?.board.rows.length ?? 0) + 1 };
  const way = match && isUnderWay(match) ? "continue" : "play";
  const [title, text] = [t(`home-${way}`), t(`home-${way}Text`, params)];
  return <Way {...link} primary icon="play" title={title} text={text} />;
}

export function TwoPlayersWay() {
  const { match, link } = useLocalMatch("classic");
  const text =
    match && isUnderWay(match)
      ? t("home-pairScore", { score: match.scores.join(" : ") })
      : t("home-pairText");
  return <Way {...link} icon="people" title={t("home-pair")} text={text} />;
}
