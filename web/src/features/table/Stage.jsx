import { useEffect } from "preact/hooks";
import { PlayableBoard } from "../../board/input/PlayableBoard.jsx";
import { codeDraft } from "../../device/drafts.js";
import { afterPaint } from "../../device/paint.js";
import { preferences } from "../../device/preferences.js";
import { randomBelow } from "../../device/random.js";
import { play, SOUNDS } from "../../device/sound.js";
import { gameKeyOf } from "../../game/key.js";
import { drawCode } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { useRecord } from "../records/useRecord.js";
import { attempt, NamedSheet } from "./game.jsx";
import { mayReview, Review } from "./lazyParts.js";
import { isFolded, useTable } from "./Table.jsx";
import { useDrafts } from "./useDrafts.js";
import { useSounds } from "./useSounds.js";

/**
 * The middle of the table: the board, under any caption.
 * @param {import("./Table.jsx").Parent} props
 */
export function Stage({ children }) {
  const { view, board } = useTable();
  return (
    <div class="game-board">
      {children}
      <PlayedBoard key={gameKeyOf(view.room, board)} />
      <NamedSheet name="review" possible={mayReview(view)} title={t("review-title")}>
        <Review view={view} board={board} />
      </NamedSheet>
    </div>
  );
}

/** The board, wired to the session. */
function PlayedBoard() {
  const { session, view, board, hints, openSheet } = useTable();
  const { game, settings } = view.room;
  const { relayed, ...placing } = useDrafts(view, board);
  const row = board.rows.length;
  useSounds(view, board);
  useEffect(() => {
    if (relayed) session.send({ type: "row:draft", game, row, pegs: placing.placed.pegs });
  }, [session, row, relayed, placing.placed.pegs.join()]);

  /** @param {number[]} code */
  async function setCode(code) {
    const answer = await attempt(session, { type: "code:set", game, code });
    if (answer.ok) codeDraft.set(null);
    return answer;
  }

  /** @type {import("../../board/input/types.js").BoardProps["onConfirmRow"]} */
  async function confirmRow(row, pegs) {
    // This device or a nearby server answers within the frame, and the next row would hold up the lock.
    await afterPaint();
    return attempt(session, { type: "row:confirm", game, row, pegs });
  }

  /** @param {boolean} open */
  function moveShield(open) {
    const onConfirm = () => attempt(session, { type: "shield:set", game, open });
    if (!open || board.peeked) return onConfirm();
    const alone = view.local ? "peek-text-alone" : "peek-text";
    const text = t(board.maker === null ? alone : "peek-text-match");
    openSheet({ title: t("peek-title"), text, action: t("peek-action"), onConfirm });
  }

  return (
    <PlayableBoard
      board={board}
      rules={settings.rules}
      may={board.may}
      playing={board.role !== "spectator"}
      folded={isFolded(view, board)}
      breaking={board.role === "breaker"}
      preferences={useStored(preferences)}
      {...placing}
      record={useRecord(view, board)}
      hints={hints}
      onAct={onAct}
      onConfirmRow={confirmRow}
      foresee={session.foresee}
      randomCode={() => drawCode(settings.rules, randomBelow)}
      onSetCode={setCode}
      onGiveClues={(row, clues) => session.send({ type: "clues:confirm", game, row, ...clues })}
      onShield={moveShield}
      onMenu={() => openSheet("menu")}
      onShowKeys={() => openSheet("keys")}
    />
  );
}

const BUZZ_MS = 8;

/** @param {"place" | "remove" | "pin" | "lock"} act */
async function onAct(act) {
  play(SOUNDS[act]);
  await afterPaint();
  if (act === "place" && preferences.get().sound) navigator.vibrate?.(BUZZ_MS);
}
