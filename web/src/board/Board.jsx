import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { symbolsOf } from "../game/rules.js";
import { t } from "../text/index.js";
import { Announcer } from "./Announcer.jsx";
import "./Board.css";
import { CluePanel } from "./CluePanel.jsx";
import { Confetti } from "./Confetti.jsx";
import { latestNews } from "./describe.js";
import { useKeys } from "./keys.js";
import { usePointer } from "./pointer.js";
import { RecordMark } from "./RecordMark.jsx";
import { RowInPlay } from "./RowInPlay.jsx";
import { Rows } from "./Rows.jsx";
import { TopRow } from "./TopRow.jsx";
import { Tray } from "./Tray.jsx";
import { useEditing } from "./useEditing.js";
import { useFrameSize } from "./useFrameSize.js";

/** @import { BoardProps } from "./types.js" */

/**
 * The one board, for every mode and every viewer.
 * @param {BoardProps} props
 */
export function Board(props) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useFrameSize(frame);
  return (
    <section
      ref={frame}
      class="board-frame"
      aria-label={props.aside ?? t("board.name")}
      tabIndex={-1}
    >
      <Game key={props.gameKey} {...props} frame={frame} />
    </section>
  );
}

/** @param {BoardProps & { frame: { current: HTMLElement | null } }} props */
function Game(props) {
  const { board, rules, may, preferences, record, aside, frame } = props;
  const editing = useEditing(props);
  useKeys(rules, editing, useFocusKeeper(frame), props.onShowKeys);
  const pointer = usePointer(editing, record?.erase);

  const givingClues = may.includes("give_clues") && board.phase === "clues";
  const shown = useUncovered(givingClues && !preferences.keepCodeCovered);
  const shownCode = board.shield === "open" || shown.uncovered ? board.code : null;
  const [solvedOnArrival] = useState(board.phase === "solved");

  return (
    <div
      class="board"
      style={{ "--pegs": rules.pegs, "--rows": rules.rows, "--symbols": symbolsOf(rules).length }}
      data-editing={editing.myTurn}
      data-aside={aside && "true"}
      {...pointer}
    >
      <TopRow {...props} editing={editing} shownCode={shownCode} onUncover={shown.setUncovered} />
      <div class="board-field">
        <Rows {...props} />
        {(board.phase === "guessing" || board.phase === "clues") && (
          <RowInPlay board={board} editing={editing} />
        )}
        {record?.row && <RecordMark row={record.row} erase={record.erase} />}
      </div>
      {!aside && <Tray rules={rules} editing={editing} />}
      {givingClues && <CluePanel key={board.rows.length} {...props} shownCode={shownCode} />}
      {board.phase === "solved" && !solvedOnArrival && <Confetti />}
      <Announcer edit={editing.news} log={aside ? [] : latestNews(board)} />
    </div>
  );
}

/**
 * Whether the maker sees their own code. A clue panel uncovers it for as long as it is open,
 * and what the maker chooses meanwhile lasts only that long too.
 * @param {boolean} forPanel
 */
function useUncovered(forPanel) {
  const [chosen, setChosen] = useState(false);
  const [inPanel, setInPanel] = useState(true);
  useLayoutEffect(() => setInPanel(true), [forPanel]);
  return forPanel
    ? { uncovered: inPanel, setUncovered: setInPanel }
    : { uncovered: chosen, setUncovered: setChosen };
}

/**
 * Keeps the focus on the board when the control that had it goes away.
 * @param {{ current: HTMLElement | null }} frame
 * @returns {() => void} Asks for the focus to go to the cursor's hole after the next render.
 */
function useFocusKeeper(frame) {
  const wanted = useRef(false);
  const hadFocus = frame.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const lost = hadFocus && document.activeElement === document.body;
    if (!wanted.current && !lost) return;
    /** @type {HTMLElement | null | undefined} */
    const hole = frame.current?.querySelector('[data-cursor="true"]');
    if (hole && (wanted.current || hole.matches('[aria-disabled="false"]'))) hole.focus();
    else if (lost) frame.current?.focus({ preventScroll: true });
    wanted.current = false;
  });
  return () => {
    wanted.current = true;
  };
}
