import { t } from "../text/index.js";
import { pegNames } from "./describe.js";
import { emptyHoles, Holes } from "./Row.jsx";
import "./TopRow.css";

/** @import { Peg, Rules } from "../game/types.js" */

/**
 * The code under its shield. A covered code is not in the page at all.
 * @param {object} props
 * @param {Rules} props.rules
 * @param {Peg[] | null} [props.code] Opens the shield.
 * @param {boolean} [props.unset] There is nothing behind the shield yet.
 * @param {Peg} [props.flash] Lights the shield in this colour.
 * @param {import("preact").ComponentChildren} [props.children] Holes to stand in for the code's.
 */
export function Code({ rules, code, unset, flash, children }) {
  const covered = t(unset ? "board-codeUnset" : "board-codeHidden");
  const name = code ? t("board-code", { pegs: pegNames(code, rules) }) : covered;
  const open = Boolean(children || code);
  return (
    <div class="code" data-placing={Boolean(children)}>
      {children || (
        <Holes pegs={code ?? emptyHoles(rules)} rules={rules} role="img" aria-label={name} />
      )}
      <div class="shield-track" data-open={open} aria-hidden="true">
        <div class="shield holes" data-open={open} data-loaded={!unset}>
          {flash !== undefined && <i key={`flash ${flash}`} class="flash" data-peg={flash} />}
          {emptyHoles(rules).map((_, hole) => (
            <span key={hole} />
          ))}
        </div>
      </div>
    </div>
  );
}
