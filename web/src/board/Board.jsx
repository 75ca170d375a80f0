import { useRef } from "preact/hooks";
import { symbolsOf } from "../game/rules.js";
import { t } from "../text/index.js";
import "./Board.css";
import { Code } from "./Code.jsx";
import { describeHole } from "./describe.js";
import { PegHole } from "./Peg.jsx";
import { RaisedRow, Rows } from "./Rows.jsx";
import { useFrameSize } from "./useFrameSize.js";

/** @import { ComponentChildren, HTMLAttributes, RefObject } from "preact" */
/** @import { Peg, Rules } from "../game/types.js" */

/**
 * A picture of a board. It needs only `rules` and `rows`, and takes no input: for that, see
 * input/PlayableBoard.jsx, which is made of the same parts.
 * @param {import("./Rows.jsx").RowsProps & Parameters<typeof Code>[0] & {
 *   name?: string, draft?: (Peg | null)[], folded?: boolean
 * }} props `draft` is the row in play. The children stand beside the shield.
 */
export function Board({ rules: whole, rows, code, unset, name, draft, folded, children }) {
  const rules = folded ? foldedTo(whole, rows) : whole;
  const reached = rows.length + (draft ? 1 : 0);
  return (
    <Frame rules={rules} reached={reached} name={name}>
      <div class="top-row">
        <div class="top-controls">{children}</div>
        <Code rules={rules} code={code} unset={unset} />
      </div>
      <Rows rules={rules} rows={rows} reached={reached}>
        {draft && (
          <RaisedRow index={rows.length}>
            <span class="holes">
              {draft.map((peg, hole) => (
                <button
                  key={hole}
                  type="button"
                  disabled
                  aria-label={describeHole(rules, hole, peg)}
                >
                  <PegHole peg={peg} rules={rules} />
                </button>
              ))}
            </span>
            <span class="dots" />
          </RaisedRow>
        )}
      </Rows>
    </Frame>
  );
}

/**
 * The rules of a board that is folded down to the rows that were played.
 * @param {Rules} rules
 * @param {unknown[]} rows
 */
export const foldedTo = (rules, rows) => ({ ...rules, rows: Math.max(1, rows.length) });

/**
 * The wood. It fills its parent, which must have a definite width and height, and centres itself.
 * @param {{ rules: Rules, reached: number, name?: string, frame?: RefObject<HTMLElement | null>,
 *   children: ComponentChildren } & HTMLAttributes<HTMLDivElement>} props It has `reached` so many
 *   rows, with the one in play.
 */
export function Frame({ rules, reached, name = t("board-name"), frame, ...attributes }) {
  const own = useRef(/** @type {HTMLElement | null} */ (null));
  const size = {
    "--pegs": rules.pegs,
    "--rows": rules.rows,
    "--symbols": symbolsOf(rules).length,
    "--reached": reached,
  };
  useFrameSize(frame ?? own);
  return (
    <section ref={frame ?? own} class="board-frame" aria-label={name} tabIndex={-1}>
      <div
        class="board"
        style={size}
        data-pegs={rules.pegs}
        data-full={reached >= rules.rows}
        {...attributes}
      />
    </section>
  );
}
