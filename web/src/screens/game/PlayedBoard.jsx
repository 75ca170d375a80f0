import { useState } from "preact/hooks";
import { Board } from "../../board/Board.jsx";
import { codeDraft } from "../../device/drafts.js";
import { afterPaint } from "../../device/paint.js";
import { preferences } from "../../device/preferences.js";
import { play, SOUNDS } from "../../device/sound.js";
import { gameKeyOf } from "../../game/key.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Confirm } from "../../ui/Sheet.jsx";
import { Keys } from "../help/Keys.jsx";
import { useRecord } from "../records/useRecord.js";
import { attempt } from "./useSession.js";
import { useSounds } from "./useSounds.js";

/** @import { BoardProps } from "../../board/types.js" */
/** @import { BoardView, Session, View } from "../../session/types.js" */

/**
 * A board wired to a session.
 * @param {object} props
 * @param {Session} props.session
 * @param {View} props.view
 * @param {BoardView} props.board
 * @param {Pick<BoardProps, "unconfirmed" | "pins" | "onPlace">} props.placing
 * @param {BoardProps["hints"]} props.hints
 * @param {() => void} props.onMenu
 * @param {() => void} props.onHelp
 */
export function PlayedBoard({ session, view, board, placing, hints, onMenu, onHelp }) {
  const { game, settings } = view.room;
  const gameKey = gameKeyOf(view.room, board);
  const [askingToPeek, setAskingToPeek] = useState(false);
  const [showingKeys, setShowingKeys] = useState(false);
  const record = useRecord(view, board);
  const soloWarning = view.local ? "peek.text.alone" : "peek.text";
  useSounds(view, board);

  /** @param {number[]} code */
  async function setCode(code) {
    const answer = await attempt(session, { type: "code:set", game, code });
    if (answer.ok) codeDraft.set(null);
    return answer;
  }

  /** @type {BoardProps["onConfirmRow"]} */
  async function confirmRow(row, pegs) {
    // This device or a nearby server answers within the frame, and the clues would hold up the lock.
    await afterPaint();
    return attempt(session, { type: "row:confirm", game, row, pegs });
  }

  /** @param {boolean} open */
  const moveShield = (open) => attempt(session, { type: "shield:set", game, open });

  return (
    <>
      <Board
        gameKey={gameKey}
        board={board}
        rules={settings.rules}
        may={board.may}
        preferences={useStored(preferences)}
        {...placing}
        record={record}
        hints={hints}
        onAct={(act) => play(SOUNDS[act])}
        onConfirmRow={confirmRow}
        onSetCode={setCode}
        onGiveClues={(row, clues) => session.send({ type: "clues:confirm", game, row, ...clues })}
        onShield={(open) => (open && !board.peeked ? setAskingToPeek(true) : moveShield(open))}
        onNext={() => attempt(session, { type: "game:next", game })}
        onMenu={onMenu}
        onShowKeys={() => setShowingKeys(true)}
      />
      {showingKeys && <Keys onHelp={onHelp} onClose={() => setShowingKeys(false)} />}
      {askingToPeek && (
        <Confirm
          title={t("peek.title")}
          text={t(board.maker === null ? soloWarning : "peek.text.match")}
          action={t("peek.action")}
          onConfirm={() => moveShield(true)}
          onClose={() => setAskingToPeek(false)}
        />
      )}
    </>
  );
}
