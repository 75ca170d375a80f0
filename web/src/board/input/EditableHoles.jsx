import { useMemo, useRef } from "preact/hooks";
import { symbolsOf } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { gameText } from "../describe.js";
import { Peg, PegHole } from "../Peg.jsx";
import { describeNotedHole } from "./news.js";
import { MOST_MARKS, marksFor, noteOn } from "./notes.js";
import { holeSpot } from "./spots.js";
import "./EditableHoles.css";
import "./notes.css";

/** @import { Rules } from "../../game/types.js" */
/** @import { TextKey } from "../../text/index.js" */
/** @import { Holes } from "./editor.js" */
/** @import { Editing } from "./useEditing.js" */

/**
 * The holes of the unconfirmed row or code. They are one tab stop, and stay focusable while
 * locked, so that the focus is still there for the next row.
 * @param {{ rules: Rules, editing: Editing, pegs: Holes, coach: boolean, refusal?: string | null }} props
 *   `refusal` is why the strict rule has just refused these pegs.
 */
export function EditableHoles({ rules, editing, pegs, coach, refusal }) {
  const { active, pins, notes, cursor, hand, edit } = editing;
  const noting = hand.kind === "pencil";
  const advice = tipFor(editing, coach);
  const tip = refusal ? t("tip-ruledOut", { why: refusal }) : advice && gameText(rules, advice);
  const dropped = useDropped(pegs);
  return (
    <div class="holes editable" data-noting={noting} data-moving={hand.kind === "moving"}>
      {pegs.map((peg, hole) => (
        <button
          key={hole}
          type="button"
          class="hole"
          tabIndex={hole === cursor ? 0 : -1}
          aria-label={describeNotedHole(rules, { pegs, pins, notes }, hole)}
          aria-disabled={!active && !noting}
          aria-pressed={noting ? hand.hole === hole : undefined}
          data-dropped={dropped.includes(hole)}
          data-cursor={hole === cursor}
          data-aimed={
            hand.kind === "aim" ? hole === cursor : hand.kind === "chosen" && hole === hand.hole
          }
          data-pinned={peg !== null && peg === pins[hole]}
          data-lifted={hand.kind === "moving" && hand.hole === hole}
          data-note={peg === null ? undefined : noteOn(notes, hole, peg)}
          onFocus={() => hole === cursor || edit({ type: "point", hole })}
          {...holeSpot(hole)}
        >
          <PegHole peg={peg} rules={rules} offered={hand.kind === "color" ? hand.peg : undefined} />
          {(noting || peg === null) && (
            <PencilMarks
              rules={rules}
              marks={marksFor(notes, hole, symbolsOf(rules))}
              raised={peg !== null}
            />
          )}
        </button>
      ))}
      <span class="tip-anchor" aria-live="polite">
        {active && !noting && tip && (
          <span key={tip} class="tip board-popup">
            {tip}
          </span>
        )}
      </span>
    </div>
  );
}

/** As many as a swap moves. */
const MOST_DROPS = 2;

/**
 * The holes whose pegs have just arrived, and drop in. A whole row at once just appears: each drop
 * needs a layer of its own, and a row of those makes a slow phone late.
 * @param {Holes} pegs
 */
function useDropped(pegs) {
  const shown = useRef(pegs);
  return useMemo(() => {
    const holes = [...pegs.keys()].filter((at) => ![null, shown.current[at]].includes(pegs[at]));
    shown.current = pegs;
    return holes.length <= MOST_DROPS ? holes : [];
  }, [pegs.join()]);
}

/** @param {{ rules: Rules, marks: ReturnType<typeof marksFor>, raised: boolean }} props They rise above a peg. */
function PencilMarks({ rules, marks, raised }) {
  if (marks.length === 0) return null;
  const shown = marks.length > MOST_MARKS ? marks.slice(0, MOST_MARKS - 1) : marks;
  return (
    <span
      class="pencil-marks"
      data-single={marks.length === 1}
      data-left={!marks[0][1]}
      data-raised={raised}
    >
      {shown.map(([peg, note]) => (
        <span key={peg} data-note={note}>
          <Peg peg={peg} rules={rules} />
        </span>
      ))}
      {shown !== marks && <b>+{marks.length - shown.length}</b>}
    </span>
  );
}

/**
 * @param {Editing} editing
 * @param {boolean} coach Whether to spell out each step, as on a game's first row.
 * @returns {TextKey | null}
 */
function tipFor({ pegs, hand, problem, lastAct, isCode, sticky }, coach) {
  if (hand.kind === "chosen") return coach ? "tip-change" : null;
  if (hand.kind === "moving") return "tip-moveTo";
  if (hand.kind === "color" && !sticky) return "tip-pickHole";
  if (lastAct === "pinned") return "tip-pinned";
  if (problem === "repeated") return "tip-repeated";
  if (problem && lastAct === "insisted") return "tip-incomplete";
  if (!coach) return null;
  if (hand.kind === "aim") return "tip-fillHoles";
  if (!pegs.includes(null)) return isCode ? "tip-setCode" : "tip-check";
  if (pegs.some((peg) => peg !== null)) return null;
  if (!sticky) return "tip-tapColors";
  return hand.kind === "color" ? "tip-pickHole" : "tip-pickColor";
}
