import { t } from "../text/index.js";
import { pegNames } from "./describe.js";
import { EditableHoles } from "./EditableHoles.jsx";
import { emptyHoles } from "./editor.js";
import { Socket } from "./Peg.jsx";
import { sourceSpot } from "./spots.js";
import "./TopRow.css";

/** @import { Peg } from "../game/types.js" */
/** @import { BoardProps } from "./types.js" */
/** @import { Editing } from "./useEditing.js" */

/**
 * @typedef {BoardProps & {
 *   editing: Editing, shownCode: Peg[] | null, onUncover: (uncover: boolean) => void
 * }} TopRowProps
 */

const ICONS = {
  menu: "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  look: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  hint: "M9 17v-1.5C7 14 5.5 12.2 5.5 9.5a6.5 6.5 0 0 1 13 0c0 2.7-1.5 4.5-3.5 6V17zM10 21h4",
  hide: "M3 9c4 7 14 7 18 0M12 14.5V18M6.5 13l-2 3M17.5 13l2 3",
};

/**
 * Settings, the shield's control, the code under its shield, and the button beside the code.
 * @param {TopRowProps} props
 */
export function TopRow(props) {
  const { may, editing, hints, onMenu, onNext } = props;
  return (
    <div class="top-row">
      <div class="top-controls">
        {onMenu && <IconButton icon="menu" label={t("board.menu")} onClick={onMenu} />}
        <ShieldControl {...props} />
      </div>
      <Code {...props} />
      {editing.isCode && editing.active && (
        <button
          type="button"
          class="board-action"
          aria-disabled={editing.problem !== null}
          onClick={editing.confirm}
        >
          {t("board.setCode")}
        </button>
      )}
      {hints && (
        <IconButton
          icon="hint"
          label={t("hints.title")}
          pressed={hints.shown}
          // It takes the place of Next, and must not catch the second half of a double tap on that.
          onClick={({ detail }) => detail > 1 || hints.toggle()}
        />
      )}
      {may.includes("next") && (
        <button type="button" class="board-action" onClick={onNext}>
          {t("board.next")}
        </button>
      )}
    </div>
  );
}

/**
 * The breaker moves the shield for everyone; the maker only uncovers their own screen.
 * @param {TopRowProps} props
 */
function ShieldControl({ board, may, shownCode, onShield, onUncover }) {
  const open = board.shield === "open";
  if (!may.includes("move_shield") && !open && board.code) {
    return (
      <IconButton
        icon={shownCode ? "hide" : "look"}
        label={t(shownCode ? "board.cover" : "board.uncover")}
        onClick={() => onUncover(!shownCode)}
      />
    );
  }
  return (
    <IconButton
      icon={open ? "hide" : "look"}
      label={t(open ? "board.closeShield" : "board.openShield")}
      onClick={may.includes("move_shield") ? () => onShield(!open) : undefined}
    />
  );
}

/**
 * @param {object} props
 * @param {keyof typeof ICONS} props.icon
 * @param {string} props.label
 * @param {boolean} [props.pressed]
 * @param {(event: MouseEvent) => void} [props.onClick]
 */
function IconButton({ icon, label, pressed, onClick }) {
  return (
    <button
      type="button"
      class="board-key"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/**
 * A covered code is not in the page at all.
 * @param {TopRowProps} props
 */
function Code({ board, rules, preferences, editing, shownCode }) {
  const placing = editing.isCode && editing.active;
  const open = placing || shownCode !== null || board.shield === "open";
  const flash = preferences.flash && editing.hand.kind === "color" ? editing.hand.peg : undefined;
  const covered = t(board.code_set ? "board.codeHidden" : "board.codeUnset");
  const name = shownCode ? t("board.code", { pegs: pegNames(shownCode) }) : covered;
  return (
    <div class="code" data-placing={placing}>
      {placing ? (
        <fieldset aria-label={t("board.newCode")}>
          <EditableHoles editing={editing} pegs={editing.pegs} coach />
        </fieldset>
      ) : (
        <div class="holes" role="img" aria-label={name}>
          {(shownCode ?? emptyHoles(rules)).map((peg, hole) => (
            <span key={hole} class="hole" {...(peg === null ? {} : sourceSpot(peg, hole))}>
              <Socket peg={peg} />
            </span>
          ))}
        </div>
      )}
      <div class="shield-track" aria-hidden="true">
        <div class="shield holes" data-open={open} data-loaded={board.code_set}>
          {flash !== undefined && <i key={`flash ${flash}`} class="flash" data-peg={flash} />}
          {emptyHoles(rules).map((_, hole) => (
            <span key={hole} />
          ))}
        </div>
      </div>
      {board.peeked && <span class="peeked">{t("board.peeked")}</span>}
    </div>
  );
}
