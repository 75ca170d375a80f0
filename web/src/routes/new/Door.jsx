import "./new.css";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";

/** @import { ComponentChildren } from "preact" */

/** @param {{title: string, children: ComponentChildren}} props */
export function Door({ title, children }) {
  useTitle(title);
  return (
    <Page title={title}>
      <div class="door">{children}</div>
    </Page>
  );
}

/**
 * A few ways that belong together.
 * @param {{title?: string, text?: string, children?: ComponentChildren}} props
 */
export function Tray({ title, text, children }) {
  return (
    <section class="wood ways" aria-label={title}>
      {title && (
        <header class="tray-title">
          <h2>{title}</h2> {text && <p class="tray-text">{text}</p>}
        </header>
      )}
      {children}
    </section>
  );
}
