/** What games with several boards share: which one is large, and the way to the others. */

import "./rivals.css";
import { useState } from "preact/hooks";
import { describeRow } from "../../board/describe.js";
import { mainBoard } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { breakerName } from "../players/names.js";
import { NamedSheet, useGame, useTable } from "../table/index.js";
import { Nameplate } from "./Nameplate.jsx";
import { contestStatus, progressOf } from "./standing.js";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView } from "../../session/types.js" */
/** @typedef {ReturnType<typeof useContest>} Contest */

/** A viewer who has no move left to make may pick another board to be the large one. */
export function useContest() {
  const { view, closeSheet } = useGame();
  const { room, boards } = view;
  const main = /** @type {BoardView} */ (mainBoard(view));
  const [pick, setPick] = useState({ game: 0, breaker: 0 });
  const picked = boards.find(({ breaker }) => pick.game === room.game && breaker === pick.breaker);
  const busy = main.role !== "spectator" && !main.ending;
  const shown = (!busy && picked) || main;

  /** @param {BoardView} board */
  function onPick({ breaker }) {
    setPick({ game: room.game, breaker });
    closeSheet();
  }

  return {
    view,
    shown,
    others: boards.filter((board) => board !== shown),
    status: contestStatus(view, main),
    // The boards start together, so one clock speaks for all that are still in play.
    timed: [main, ...boards].find(({ phase }) => phase === "guessing"),
    onPick: busy ? undefined : onPick,
  };
}

/** Whose board the large one is, where that is not plain. */
export function Caption() {
  const { view, board, wide } = useTable();
  const plain = board.may.includes("code:set") || (!wide && board.role === "breaker");
  return !plain && <Nameplate view={view} board={board} />;
}

/**
 * The other boards in one line of a phone, and in full in the sheet that it opens.
 * @param {{title: string, full: ComponentChildren, children: ComponentChildren}} props
 */
export function Strip({ title, full, children }) {
  const { wide, openSheet } = useGame();
  if (wide) return null;
  return (
    <>
      <button
        type="button"
        class="strip"
        aria-haspopup="dialog"
        onClick={() => openSheet("rivals")}
      >
        <span class="visually-hidden">{title}: </span>
        {children}
        <Icon name="forward" />
      </button>
      <NamedSheet name="rivals" title={title}>
        {full}
      </NamedSheet>
    </>
  );
}

/**
 * Tells a screen reader when another board ends. A single rival's rows are news too; those of a
 * whole field would drown the viewer's own.
 */
export function RivalNews() {
  const { view, board: shown } = useTable();
  const others = view.boards.filter((board) => board !== shown && board.role !== "breaker");
  const sentences = others.map((board) => {
    const last = view.boards.length === 2 && board.rows.at(-1);
    // The time, which comes when the game is over, would make every finish news again.
    const news = board.ending
      ? progressOf(view, { ...board, time_ms: undefined })
      : last && describeRow(view.room.settings.rules, last, board.rows.length - 1);
    return news && t("contest-news", { name: breakerName(view.room, board), news });
  });
  return (
    <div class="visually-hidden" role="log" aria-label={t("contest-others")}>
      {sentences.map(
        (text, index) => text && <p key={`${others[index].breaker} ${text}`}>{text}</p>,
      )}
    </div>
  );
}
