import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { UNGUARDED } from "../../ui/tapGuard.js";
import { gameText } from "../describe.js";
import { BUTTON_SPOT } from "./spots.js";
import "./Tools.css";

/** @import { Edit } from "./editor.js" */
/** @import { Editing } from "./useEditing.js" */

/**
 * The buttons below the rows. Those that a row needs most are nearest to the colours. A chosen peg's
 * menu stands in for some, as does the tip on notes: anywhere else they would cover holes or clues.
 * @param {{ rules: import("../../game/types.js").Rules, editing: Editing, row: number, fill?: () => Edit }} props
 */
export function Tools({ rules, editing, row, fill }) {
  const { pegs, pins, hand, myTurn, isCode, problem, edit, confirm } = editing;
  /** @param {Edit | false} change */
  const doing = (change) => (myTurn && change ? () => edit(change) : undefined);
  const loose = pegs.some((peg, hole) => peg !== null && peg !== pins[hole]);
  const noting = hand.kind === "pencil";
  const advising = noting && pegs.includes(null);
  return (
    <div class="tools" data-advising={advising}>
      {!isCode && <Tool name="notes" pressed={noting} act={() => edit({ type: "pencil" })} />}
      {hand.kind === "chosen" || hand.kind === "moving" ? (
        <PegMenu key={hand.hole} hole={hand.hole} editing={editing} />
      ) : (
        <>
          {pins.some((pin) => pin !== null) && (
            <Tool name="unpin" act={doing({ type: "unpin_all" })} />
          )}
          <span class={advising ? "tools-gap board-popup" : "tools-gap"} aria-live="polite">
            {advising &&
              (hand.hole === null
                ? gameText(rules, "tip-noteCode")
                : gameText(rules, "tip-noteHole", { hole: hand.hole + 1 }))}
          </span>
          <Tool
            name={isCode ? "random" : "copy"}
            act={myTurn && fill ? () => edit(fill()) : undefined}
          />
          <Tool name="undo" act={doing(loose && { type: "take_back" })} />
        </>
      )}
      <button
        type="button"
        class="board-action"
        aria-disabled={!myTurn || problem !== null}
        data-moment={row + Number(editing.sent !== null)}
        onClick={confirm}
        {...BUTTON_SPOT}
      >
        {t(isCode ? "board-setCode" : "board-check")}
      </button>
    </div>
  );
}

/** @param {{ name: "notes" | "unpin" | "copy" | "random" | "undo", pressed?: boolean, act?: () => void }} props */
function Tool({ name, pressed, act }) {
  const label = t(name === "notes" ? "tool-notes" : `tool-${name}-name`);
  return (
    <button
      type="button"
      class="board-key"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={!act}
      onClick={act}
      {...BUTTON_SPOT}
      {...UNGUARDED}
    >
      <Icon name={name} />
      <small>{t(`tool-${name}`)}</small>
    </button>
  );
}

/** @param {{ hole: number, editing: Editing }} props */
function PegMenu({ hole, editing: { pegs, hand, isCode, edit } }) {
  const peg = pegs[hole];
  const menu = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  useLayoutEffect(() => menu.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  /**
   * @param {"remove" | "move" | "pin"} name
   * @param {Edit} change
   */
  const item = (name, change) => (
    <button
      type="button"
      aria-pressed={name === "move" ? hand.kind === "moving" : undefined}
      onClick={() => edit(change)}
      {...BUTTON_SPOT}
    >
      <Icon name={name === "remove" ? "bin" : name} />
      <small>{t(`board-${name}`)}</small>
    </button>
  );
  return (
    <fieldset
      ref={menu}
      class="peg-menu board-popup"
      aria-label={t("board-pegMenu", { hole: hole + 1 })}
    >
      {item("remove", { type: "remove", hole })}
      {item("move", hand.kind === "moving" ? { type: "dismiss" } : { type: "lift", hole })}
      {!isCode && peg !== null && item("pin", { type: "pin", hole, peg })}
    </fieldset>
  );
}
