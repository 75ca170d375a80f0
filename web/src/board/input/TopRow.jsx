import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Code } from "../Code.jsx";
import { EditableHoles } from "./EditableHoles.jsx";

/** @import { Peg } from "../../game/types.js" */
/** @import { BoardProps } from "./types.js" */
/** @import { Editing } from "./useEditing.js" */

/**
 * @typedef {BoardProps & {
 *   editing: Editing, shownCode: Peg[] | null, onUncover: (uncover: boolean) => void
 * }} TopRowProps
 */

/**
 * The menu, the shield's control, the code under its shield, and the switch for hints.
 * @param {TopRowProps} props
 */
export function TopRow(props) {
  const { board, rules, preferences, editing, shownCode, hints, onMenu } = props;
  const placing = editing.isCode && editing.active;
  const flash = preferences.flash && "peg" in editing.hand ? editing.hand.peg : undefined;
  return (
    <div class="top-row" data-placing={placing}>
      <div class="top-controls">
        <IconButton icon="menu" label={t("board-menu")} onClick={onMenu} />
        <ShieldControl {...props} />
      </div>
      <Code rules={rules} code={shownCode} unset={!board.code_set} flash={flash}>
        {placing && (
          <fieldset aria-label={t("board-newCode")}>
            <EditableHoles rules={rules} editing={editing} pegs={editing.pegs} coach />
          </fieldset>
        )}
      </Code>
      {board.peeked && <span class="peeked">{t("board-peeked")}</span>}
      {hints && (
        <IconButton
          icon="hint"
          label={t("hints-title")}
          pressed={hints.shown}
          onClick={hints.toggle}
        />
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
  if (!may.includes("shield:set")) {
    const covers = !open && board.code;
    return covers && <UncoverButton uncovered={Boolean(shownCode)} onChange={onUncover} />;
  }
  return (
    <IconButton
      icon={open ? "hide" : "eye"}
      label={t(open ? "board-closeShield" : "board-openShield")}
      onClick={() => onShield(!open)}
    />
  );
}

/** @param {{ uncovered: boolean, onChange: (uncover: boolean) => void }} props */
export function UncoverButton({ uncovered, onChange }) {
  return (
    <IconButton
      icon={uncovered ? "hide" : "eye"}
      label={t(uncovered ? "board-cover" : "board-uncover")}
      onClick={() => onChange(!uncovered)}
    />
  );
}

/**
 * @param {object} props
 * @param {import("../../ui/Icon.jsx").IconName} props.icon
 * @param {string} props.label
 * @param {boolean} [props.pressed]
 * @param {() => void} props.onClick
 */
function IconButton({ icon, label, pressed, onClick }) {
  return (
    <button
      type="button"
      class="board-key"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
