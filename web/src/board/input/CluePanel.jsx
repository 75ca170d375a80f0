import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clueKinds } from "../../game/scoring.js";
import { refusalText, t } from "../../text/index.js";
import { Stepper } from "../../ui/fields.jsx";
import { Clues } from "../Clues.jsx";
import { gameText, pegNames } from "../describe.js";
import { Peg } from "../Peg.jsx";
import "./CluePanel.css";

/** @import { Peg as PegValue, Refusal, Rules } from "../../game/types.js" */
/** @import { BoardProps } from "./types.js" */

/**
 * Where the maker answers the locked row. Clues are counted here too, never put under a peg.
 * @param {BoardProps & { shownCode: PegValue[] | null }} props
 */
export function CluePanel({ board, rules, shownCode, onGiveClues }) {
  const row = board.rows.length - 1;
  const title = t("panel-title", { row: row + 1 });
  const [counts, setCounts] = useState({ exact: 0, misplaced: 0, neither: 0 });
  const given = counts.exact + counts.misplaced + counts.neither;
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const [sending, setSending] = useState(false);
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));

  useLayoutEffect(() => {
    const inUse = document.activeElement?.closest(
      'dialog, a, input, select, button:not([aria-disabled="true"])',
    );
    if (!inUse) panel.current?.focus({ preventScroll: true });
  }, []);

  async function confirm() {
    if (sending) return;
    setRefusal(null);
    setSending(true);
    const { exact, misplaced } = counts;
    const ack = await onGiveClues(row, { exact, misplaced, literal: given > 0 });
    setSending(false);
    if (!ack.ok) setRefusal(ack.error);
  }

  return (
    <div
      ref={panel}
      class="clue-panel"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key, target }) => key === "Enter" && target === panel.current && confirm()}
    >
      <h2>{title}</h2>
      <PanelLine name={t("panel-code")} pegs={shownCode} rules={rules} />
      <PanelLine name={t("panel-row")} pegs={board.rows[row].pegs} rules={rules} />
      {clueKinds(rules.scoring).map((kind) => (
        <div key={kind} class="panel-count">
          <Clues kinds={[kind]} scoring={rules.scoring} />
          <Stepper
            label={gameText(rules, `panel-${kind}`)}
            value={counts[kind]}
            min={0}
            max={counts[kind] + rules.pegs - given}
            onChange={(count) => {
              setCounts({ ...counts, [kind]: count });
              setRefusal(null);
            }}
          />
        </div>
      ))}
      {refusal ? (
        <p key="refusal" class="panel-refusal" role="alert">
          {refusalText(refusal)}
        </p>
      ) : (
        <p key="help">{t("panel-help")}</p>
      )}
      <button type="button" class="board-action" aria-disabled={sending} onClick={confirm}>
        {t("panel-confirm")}
      </button>
    </div>
  );
}

/** @param {{ name: string, pegs: PegValue[] | null, rules: Rules }} props */
function PanelLine({ name, pegs, rules }) {
  return (
    <div class="panel-line">
      <span>{name}</span>
      <div
        class={pegs ? "holes" : "holes shield"}
        role="img"
        aria-label={pegs ? pegNames(pegs, rules) : t("panel-codeCovered")}
      >
        {Array.from({ length: rules.pegs }, (_, hole) =>
          pegs ? <Peg key={hole} peg={pegs[hole]} rules={rules} /> : <span key={hole} />,
        )}
      </div>
    </div>
  );
}
