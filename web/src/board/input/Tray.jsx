import { useMemo, useState } from "preact/hooks";
import { isDigits, symbolsOf } from "../../game/rules.js";
import { gameText, nameWithKey } from "../describe.js";
import { pegLook } from "../look.js";
import { Peg } from "../Peg.jsx";
import { withNote } from "./news.js";
import { noteOn } from "./notes.js";
import { SOURCE_SPOT } from "./spots.js";
import "./Tray.css";

/** @import { Rules } from "../../game/types.js" */
/** @import { Editing } from "./useEditing.js" */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: 1, ArrowDown: -1 };

/** @type {typeof STEPS} */
const KEYPAD_STEPS = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: 5, ArrowDown: 5 };

/**
 * The colours in play, the first at the bottom, or a keypad of digits. They are one tab stop.
 * @param {{ rules: Rules, editing: Editing }} props
 */
export function Tray({ rules, editing: { myTurn, hand, notes } }) {
  const noting = hand.kind === "pencil";
  /** @param {number} peg */
  const note = (peg) => noteOn(notes, noting ? hand.hole : null, peg);
  const symbols = symbolsOf(rules);
  const keypad = isDigits(rules);
  const name = gameText(rules, "board-colors");
  const [focused, setFocused] = useState(0);

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onKeyDown(event) {
    const step = (keypad ? KEYPAD_STEPS : STEPS)[event.key];
    if (!step) return;
    event.preventDefault();
    const colors = [...event.currentTarget.querySelectorAll("button")];
    colors.at((focused + step) % colors.length)?.focus();
  }

  const held = hand.kind === "color" ? hand.peg : null;
  const looks = `${[myTurn, noting, held, focused, symbols, symbols.map(note)]}`;
  // Few taps change the colours, so they are kept as drawn.
  const buttons = useMemo(
    () =>
      symbols.map((peg, index) => (
        <button
          key={peg}
          type="button"
          tabIndex={index === focused ? 0 : -1}
          aria-label={withNote(nameWithKey(peg, rules), note(peg))}
          aria-pressed={peg === held}
          aria-disabled={!myTurn && !noting}
          data-note={note(peg)}
          onFocus={() => setFocused(index)}
          {...SOURCE_SPOT}
        >
          <Peg peg={peg} rules={rules} />
        </button>
      )),
    [looks, pegLook(), name],
  );

  return (
    <div
      class="tray"
      data-noting={noting}
      role="toolbar"
      aria-orientation={keypad ? "horizontal" : "vertical"}
      aria-label={name}
      onKeyDown={onKeyDown}
    >
      {buttons}
    </div>
  );
}
