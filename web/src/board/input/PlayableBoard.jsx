import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDigits } from "../../game/rules.js";
import { Frame, foldedTo } from "../Board.jsx";
import { Rows } from "../Rows.jsx";
import { Announcer } from "./Announcer.jsx";
import { CluePanel } from "./CluePanel.jsx";
import { Confetti } from "./Confetti.jsx";
import { useKeys } from "./keys.js";
import { usePointer } from "./pointer.js";
import { RecordMark } from "./RecordMark.jsx";
import { RowInPlay } from "./RowInPlay.jsx";
import { Tools } from "./Tools.jsx";
import { TopRow } from "./TopRow.jsx";
import { Tray } from "./Tray.jsx";
import { useEditing } from "./useEditing.js";

/**
 * The board with pegs to place and buttons to press. Give it a new key for each game.
 * @param {import("./types.js").BoardProps} props
 */
export function PlayableBoard(props) {
  const { board, rules, may, preferences, placed, record } = props;
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const editing = useEditing(props);
  const last = editing.sent ?? board.rows.at(-1)?.pegs;
  const source = editing.isCode ? props.randomCode : last && (() => last);
  const fill = source ? () => /** @type {const} */ ({ type: "fill", pegs: source() }) : undefined;
  const tools = editing.isCode || editing.mayNote;
  const digits = isDigits(rules);
  useKeys(rules, editing, fill, useFocusKeeper(frame), props.onShowKeys);
  const pointer = usePointer(editing, record?.erase);

  const givingClues = may.includes("clues:confirm");
  const shown = useUncovered(board.rows.length, givingClues, preferences.keepCodeCovered);
  const shownCode = board.shield === "open" || shown.uncovered ? board.code : null;
  const [solvedOnArrival] = useState(board.phase === "solved");
  const reached = board.rows.length + (board.phase === "guessing" ? 1 : 0);
  const drawn = props.folded ? foldedTo(rules, board.rows) : rules;
  // A player's board keeps the colours' place, so that no hole moves when they come or go.
  const tray = tools ? "shown" : props.playing && !board.ending ? "away" : undefined;

  return (
    <Frame
      rules={drawn}
      reached={reached}
      frame={frame}
      data-editing={editing.myTurn}
      data-tools={tools}
      data-tray={tray}
      data-digits={digits}
      data-mirrored={preferences.leftHanded}
      {...pointer}
    >
      <TopRow {...props} editing={editing} shownCode={shownCode} onUncover={shown.setUncovered} />
      <Rows
        rules={drawn}
        rows={board.rows}
        reached={reached}
        ghosts={placed.pins}
        marked={editing.clash ? [editing.clash.row] : board.marked}
      >
        {(board.phase === "guessing" || board.phase === "clues") && (
          <RowInPlay {...props} editing={editing} />
        )}
        {record?.row && record.row <= drawn.rows && (
          <RecordMark row={record.row} reached={reached} erase={record.erase} />
        )}
      </Rows>
      {tools && <Tray rules={rules} editing={editing} />}
      {tools && <Tools rules={rules} editing={editing} row={board.rows.length} fill={fill} />}
      {givingClues && <CluePanel key={board.rows.length} {...props} shownCode={shownCode} />}
      {board.phase === "solved" && !solvedOnArrival && <Confetti />}
      <Announcer board={board} rules={rules} lastEdit={editing.lastEdit} />
    </Frame>
  );
}

/**
 * Whether the maker sees their own code. A clue panel uncovers it for as long as it is open, and
 * what the maker chooses meanwhile lasts only that long too. A code that is to be kept covered is
 * covered again whenever a row comes, or a panel closes.
 * @param {number} rows
 * @param {boolean} inPanel
 * @param {boolean} keepCovered
 */
function useUncovered(rows, inPanel, keepCovered) {
  const moment = inPanel || keepCovered ? `${[rows, inPanel, keepCovered]}` : "between panels";
  const [choices, setChoices] = useState(/** @type {Record<string, boolean>} */ ({}));
  return {
    uncovered: choices[moment] ?? (inPanel && !keepCovered),
    /** @param {boolean} uncovered */
    setUncovered: (uncovered) => setChoices({ ...choices, [moment]: uncovered }),
  };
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
