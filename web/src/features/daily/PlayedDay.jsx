import "./played.css";
import { useEffect, useState } from "preact/hooks";
import { allGames } from "../../device/history.js";
import { hasEndedEverywhere } from "../../game/days.js";
import { pegsOf, rowsOf } from "../../game/entry.js";
import { t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { Loading } from "../../ui/Page.jsx";
import { Replay } from "../replay/Replay.jsx";
import { ArchiveButton, nextText, OtherCode, streakText } from "./Onward.jsx";
import { numberText, titleOf } from "./words.js";

/** @import { Entry } from "../../game/entry.js" */

/**
 * A code that the player has had their try at, as the history has it. It needs no room.
 * @param {{day: string, daily: import("./useDaily.js").Daily}} props
 */
export function PlayedDay({ day, daily }) {
  const { id, ending, late } = daily.days.get(day) ?? {};
  const [game, setGame] = useState(/** @type {Entry | null | undefined} */ (undefined));
  useEffect(() => {
    allGames().then(
      (games) => setGame(games.find((one) => one.id === id) ?? null),
      () => setGame(null),
    );
  }, [id]);

  if (game === undefined) return <Loading text={t("page-loading")} />;
  const title = `${titleOf(day, daily.today)} ${numberText(day)}`;
  const outcome = t(ending === "solved" ? "daily-wasSolved" : "daily-wasFailed");
  const standing = late ? t("daily-late") : streakText(daily);
  const onward = (
    <div class="daily-played">
      <p>
        {game && <strong>{outcome}</strong>} <span>{standing}</span>{" "}
        {daily.days.has(daily.today) && <small class="muted">{nextText(daily)}</small>}
      </p>
      <OtherCode day={day} daily={daily} finished />
      <ArchiveButton day={day} />
    </div>
  );
  if (!game) {
    return (
      <DeadEnd title={title} text={outcome}>
        {onward}
      </DeadEnd>
    );
  }
  const { rules, code } = game;
  const board = { rules, rows: rowsOf(game), code: code ? pegsOf(code) : null };
  return (
    <Replay
      game={{ ...board, peeked: false, hinted: false }}
      title={title}
      day={day}
      late={late}
      spoils={!hasEndedEverywhere(day, daily.time)}
    >
      {onward}
    </Replay>
  );
}
