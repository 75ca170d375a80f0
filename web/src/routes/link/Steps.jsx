/** What both devices show, from their meeting to the result. */

import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { addedText } from "../../features/file/addedText.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Hopping } from "../../ui/Page.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { LinkFailure } from "../../features/linking/failure.js" */

/**
 * @param {object} props
 * @param {import("../../features/linking/secrecy.js").Side} props.side
 * @param {import("../../features/linking/useLinking.js").Linking} props.state
 * @param {(reason: "cancelled" | "refused") => void} props.onStop
 * @param {ComponentChildren} props.children The way to try again.
 */
export function Steps({ side, state, onStop, children }) {
  const cancel = <Button onClick={() => onStop("cancelled")}>{t("ui-cancel")}</Button>;
  switch (state.step) {
    case "checking":
      return (
        <Step
          title={t(state.agree ? "linking-check" : "linking-agreed")}
          text={t(state.agree ? `linking-check-${side}` : "linking-agreed-text")}
        >
          <strong class="linking-check" translate={false}>
            {`${state.check.slice(0, 3)} ${state.check.slice(3)}`}
          </strong>
          {state.agree ? (
            <div class="button-row">
              <Button onClick={() => onStop("refused")}>{t("linking-refuse")}</Button>
              <Button kind="primary" onClick={state.agree}>
                {t("linking-agree")}
              </Button>
            </div>
          ) : (
            cancel
          )}
        </Step>
      );
    case "copying":
      return (
        <Step title={t("linking-copying")} text={t("linking-copying-text")}>
          <progress aria-label={t("linking-copying")} value={state.share} />
          {state.share < 1 && cancel}
        </Step>
      );
    case "done":
      return (
        <Step done title={t("linking-done")} text={t(`linking-done-${side}`)}>
          {state.added && <p>{addedText(state.added)}</p>}
          <p class="field-hint">{t("linking-done-copy")}</p>
          <Button kind="primary" href="/">
            {t("linking-leave")}
          </Button>
        </Step>
      );
    case "failed":
      return (
        <Step title={t("linking-failed")} text={causeOf(state.failure)}>
          {children}
        </Step>
      );
    default:
      return (
        <Step title={t("linking-connecting")} text={t("linking-copying-text")}>
          <Hopping />
          {cancel}
        </Step>
      );
  }
}

/** @param {LinkFailure} failure */
function causeOf({ reason, theirs, refusal }) {
  if (refusal) return refusalText(refusal);
  if (theirs && (reason === "cancelled" || reason === "refused" || reason === "storage"))
    return t(`linking-their-${reason}`);
  return t(`linking-${reason === "server" ? "cut" : reason}`);
}

/**
 * A step replaces the control that led to it, so it takes the focus, and is read out.
 * @param {{title: string, text: string, done?: boolean, children: ComponentChildren}} props
 */
function Step({ title, text, done, children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const textId = useId();
  useLayoutEffect(() => heading.current?.focus(), [title]);
  return (
    <section class="card linking-step">
      {done && <Icon name="check" />}
      <h2 key={title} ref={heading} tabIndex={-1} aria-describedby={textId}>
        {title}
      </h2>
      <p id={textId} class="muted">
        {text}
      </p>
      {children}
    </section>
  );
}
