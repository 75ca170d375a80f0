import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "./Button.jsx";
import { useBackToClose } from "./router.js";
import { Toasts } from "./Toasts.jsx";

/**
 * A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom edge.
 * @param {{title: string, onClose: () => void, children: import("preact").ComponentChildren}} props
 */
export function Sheet({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useBackToClose(onClose);

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the key for a click on the backdrop is Escape
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-content">
        <header class="sheet-header">
          <h2 id={titleId}>{title}</h2>
          <Button kind="quiet" icon="close" label={t("ui-close")} onClick={onClose} />
        </header>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text What will happen.
 * @property {string} action The label of the button that goes ahead.
 * @property {boolean} [harmless] Going ahead loses nothing, so its button gives no warning.
 * @property {() => void} onConfirm
 */

/** @param {Question & {onClose: () => void}} props */
export function Confirm({ title, text, action, harmless, onConfirm, onClose }) {
  function goAhead() {
    onClose();
    onConfirm();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="muted">{text}</p>
      <div class="button-row">
        <Button onClick={onClose}>{t("ui-cancel")}</Button>
        <Button kind={harmless ? "primary" : "danger"} onClick={goAhead}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
