import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.jsx";
import { drafts, keepDraft } from "../../device/drafts.js";
import { preferences } from "../../device/preferences.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Confirm } from "../../ui/Sheet.jsx";
import { attempt } from "./useSession.js";

/** @import { BoardView, Session, View } from "../../session/types.js" */

/**
 * A board wired to a session.
 * @param {{session: Session, view: View, board: BoardView, onMenu: () => void, onHelp: () => void}} props
 */
export function PlayedBoard({ session, view, board, onMenu, onHelp }) {
  const { id, game, settings } = view.room;
  const gameKey = `${id}/${game}/${board.breaker}`;
  const [askingToPeek, setAskingToPeek] = useState(false);
  const mayGuess = board.may.includes("guess");
  const kept = useStored(drafts).find(({ key }) => key === gameKey);
  const fits = kept?.row === board.rows.length && kept.pegs.length === settings.rules.pegs;
  const ownDraft = mayGuess && fits ? kept : null;

  useEffect(() => {
    if (ownDraft) session.send({ type: "row:draft", game, row: ownDraft.row, pegs: ownDraft.pegs });
  }, [session, game, ownDraft]);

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
        draft={mayGuess ? ownDraft : board.draft}
        onDraft={(draft) => keepDraft({ ...draft, key: gameKey })}
        onConfirmRow={(row, pegs) => attempt(session, { type: "row:confirm", game, row, pegs })}
        onSetCode={(code) => attempt(session, { type: "code:set", game, code })}
        onGiveClues={(row, clues) => session.send({ type: "clues:confirm", game, row, ...clues })}
        onShield={(open) => (open && !board.peeked ? setAskingToPeek(true) : moveShield(open))}
        onNext={() => attempt(session, { type: "game:next", game })}
        onMenu={onMenu}
        onShowKeys={onHelp}
      />
      {askingToPeek && (
        <Confirm
          title={t("peek.title")}
          text={t(board.maker === null ? "peek.text" : "peek.text.match")}
          action={t("peek.action")}
          onConfirm={() => moveShield(true)}
          onClose={() => setAskingToPeek(false)}
        />
      )}
    </>
  );
}
