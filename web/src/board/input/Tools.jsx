import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { UNGUARDED } from "../../ui/tapGuard.js";
import { BUTTON_SPOT } from "./spots.js";
import "./Tools.css";

/** @import { Edit } from "./editor.js" */
/** @import { Editing } from "./useEditing.js" */

/**
 * The buttons below the rows. Those that a row needs most are nearest to the colours. While notes
 * are made and the row is not ready, the tip on how stands in for them: anywhere else it would cover
 * clues or the menu.
 * @param {{ editing: Editing, row: number, fill?: () => Edit }} props
 */
export function Tools({ editing, row, fill }) {
  const { pegs, pins, hand, myTurn, isCode, problem, edit, confirm } = editing;
  /** @param {Edit | false} change */
  const doing = (change) => (myTurn && change ? () => edit(change) : undefined);
  const loose = pegs.some((peg, hole) => peg !== null && peg !== pins[hole]);
  const noting = hand.kind === "pencil";
  const advising = noting && pegs.includes(null);
  return (
    <div class="tools" data-advising={advising}>
      {!isCode && <Tool name="notes" pressed={noting} act={() => edit({ type: "pencil" })} />}
      {pins.some((pin) => pin !== null) && <Tool name="unpin" act={doing({ type: "unpin_all" })} />}
      <span class="tools-gap" aria-live="polite">
        {advising &&
          (hand.hole === null ? t("tip.noteCode") : t("tip.noteHole", { hole: hand.hole + 1 }))}
      </span>
      <Tool
        name={isCode ? "random" : "copy"}
        act={myTurn && fill ? () => edit(fill()) : undefined}
      />
      <Tool name="undo" act={doing(loose && { type: "take_back" })} />
      <button
        type="button"
        class="board-action"
        aria-disabled={!myTurn || problem !== null}
        data-moment={row + Number(editing.sent !== null)}
        onClick={confirm}
        {...BUTTON_SPOT}
      >
        {t(isCode ? "board.setCode" : "board.check")}
      </button>
    </div>
  );
}

/** @param {{ name: "notes" | "unpin" | "copy" | "random" | "undo", pressed?: boolean, act?: () => void }} props */
function Tool({ name, pressed, act }) {
  return (
    <button
      type="button"
      class="board-key"
      title={t(`tool.${name}.name`)}
      aria-label={t(`tool.${name}.name`)}
      aria-pressed={pressed}
      aria-disabled={!act}
      onClick={act}
      {...BUTTON_SPOT}
      {...UNGUARDED}
    >
      <Icon name={name} />
      <small>{t(`tool.${name}`)}</small>
    </button>
  );
}
