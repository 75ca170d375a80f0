/** The small pieces that a club's screens share. */

import "../../board/Peg.css";
import { useEffect, useState } from "preact/hooks";
import { charactersOf } from "../../game/names.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { topOf } from "./tables.js";
import { numberOf } from "./words.js";

const PEG_COLORS = 8;
/** A button in place of fewer lines than this saves nothing. */
const WORTH_FOLDING = 3;

/** @param {{who: import("./words.js").Who}} props A member is a peg with their initial. */
export const Face = ({ who }) => (
  <span
    class="peg club-face"
    data-look="colors"
    data-peg={((numberOf(who) - 1) % PEG_COLORS) + 1}
    data-label={who.named ? charactersOf(who.name)[0] : numberOf(who)}
    aria-hidden="true"
  />
);

/**
 * A long list's first lines and the viewer's own, with the button that shows the rest.
 * @template {object} Line
 * @param {Line[]} lines
 * @param {number} count
 * @param {string} [you]
 * @returns {[Line[], import("preact").ComponentChildren]}
 */
export function useFolded(lines, count, you = "") {
  const [open, setOpen] = useState(false);
  if (lines.length < count + WORTH_FOLDING) return [lines, null];
  return [
    open ? lines : topOf(lines, count, you),
    <button
      key="fold"
      type="button"
      class="club-fold"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      {t(open ? "games-fewer" : "games-all", { count: lines.length })}
    </button>,
  ];
}

/**
 * A heading between the buttons that step through days, weeks or months.
 * @param {object} props
 * @param {"day" | "week" | "month"} props.unit
 * @param {string} props.title
 * @param {string} [props.detail]
 * @param {(() => void) | false} props.onEarlier
 * @param {(() => void) | false} props.onLater
 */
export const Stepping = ({ unit, title, detail, onEarlier, onLater }) => (
  <header class="club-stepping">
    <div aria-live="polite">
      <h2>{title}</h2>
      {detail && <p class="field-hint">{detail}</p>}
    </div>
    {(onEarlier || onLater) && (
      <>
        <Button
          kind="quiet"
          icon="back"
          label={t("step-earlier", { unit })}
          busy={!onEarlier}
          onClick={onEarlier || undefined}
        />
        <Button
          kind="quiet"
          icon="forward"
          label={t("step-later", { unit })}
          busy={!onLater}
          onClick={onLater || undefined}
        />
      </>
    )}
  </header>
);

/**
 * @param {{label: string, value: string, onInput: (text: string) => void, placeholder?: string,
 *   hint?: string, maxLength?: number, required?: boolean}} props
 */
export const TextField = ({ label, hint, onInput, ...input }) => (
  <label class="field">
    <span class="field-label">{label}</span>
    <input
      class="input"
      autocomplete="off"
      {...input}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
    {hint && <small class="field-hint">{hint}</small>}
  </label>
);

/**
 * A text that is saved by its own button, which shows once it differs.
 * @param {{label: string, value: string, fit?: (text: string) => string, placeholder?: string,
 *   hint?: string, maxLength?: number, required?: boolean, save: (text: string) => Promise<boolean>}} props
 */
export function SavedField({ value, fit = String, save, hint, ...field }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  useEffect(() => setTyped(null), [value]);
  const isChanged = typed !== null && typed.trim() !== value;

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (isChanged) await save(typed);
  }

  return (
    <form class="club-saved" onSubmit={submit}>
      <TextField {...field} value={typed ?? value} onInput={(text) => setTyped(fit(text))} />
      {isChanged && (
        <Button submit kind="primary">
          {t("configure-action")}
        </Button>
      )}
      {hint && <p class="field-hint">{hint}</p>}
    </form>
  );
}
