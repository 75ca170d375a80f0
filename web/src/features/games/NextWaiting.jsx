import { useRef, useState } from "preact/hooks";
import { isWithPeople, waitsForYou, yourGames } from "../../device/yourGames.js";
import { roomPath } from "../../session/roomId.js";
import { isMyTurn, movesMade } from "../../session/view.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { navigate } from "../../ui/router.js";
import { useGame } from "../table/index.js";
import { useYourGames } from "./useYourGames.js";
import { titleOf } from "./words.js";

/** @typedef {import("../table/index.js").Parent} Parent */

/**
 * Once a player has moved here, the way to the next game that waits for them. Else the children.
 * @param {Parent} props
 */
export function NextWaiting({ children }) {
  const { view } = useGame();
  const { id, phase, settings } = view.room;
  const movesAtFirst = useRef(movesMade(view));
  // It then stays, or the board would change its size with every turn.
  const hasMoved = useRef(false);
  hasMoved.current ||= !isMyTurn(view) || movesMade(view) !== movesAtFirst.current;
  const hasOthers = useStored(yourGames).some((game) => game.id !== id && isWithPeople(game));
  const isBusy = phase === "playing" && settings.clock;
  if (view.seat === null || isBusy || !hasMoved.current || !hasOthers) return children;
  return <Offer here={id}>{children}</Offer>;
}

/** @param {{here: string} & Parent} props */
function Offer({ here, children }) {
  const [dismissed, dismiss] = useState(false);
  // The one that has waited longest, so that following these goes round them all.
  const waiting = useYourGames().filter((game) => game.id !== here && waitsForYou(game));
  const next = waiting.at(-1);
  if (!next || dismissed) return children;
  return (
    <Notice
      text={t(waiting.length > 1 ? "nextUp-several" : "nextUp-text", {
        name: titleOf(next),
        count: waiting.length - 1,
      })}
      action={t("nextUp-action")}
      onAction={() => navigate(roomPath(next))}
      onDismiss={() => dismiss(true)}
    />
  );
}
