import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { EarlierGames } from "../../features/history/Privacy.jsx";
import { syncNow } from "../../session/sync.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";

/**
 * A step replaces the control that led to it, so it takes the focus, and is read out.
 * @param {{title: string, text: string, done?: boolean, children: import("preact").ComponentChildren}} props
 */
export function Step({ title, text, done, children }) {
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

/** @param {{onDone: () => void, children?: import("preact").ComponentChildren}} props */
export function Done({ onDone, children }) {
  useEffect(() => void syncNow(), []);
  return (
    <Step done title={t("linking-done")} text={t("linking-done-text")}>
      <EarlierGames always />
      <Button kind="primary" onClick={onDone}>
        {t("local-done")}
      </Button>
      {children}
    </Step>
  );
}
