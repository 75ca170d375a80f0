import "./page.css";
import { t } from "../text/index.js";
import { AboutLink } from "./AboutLink.jsx";
import { Button } from "./Button.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * A scrolling screen with a way back, which leads home unless it is given.
 * @param {{title: string, back?: {href: string, label: string}, action?: ComponentChildren,
 *   children: ComponentChildren}} props
 */
export function Page({ title, back, action = <AboutLink brief />, children }) {
  return (
    <main class="page">
      <header class="page-header">
        <Button kind="quiet" icon="back" label={t("menu-home")} href="/" {...back} />
        <h1>{title}</h1>
        {action}
      </header>
      {children}
    </main>
  );
}

/** @param {{text: string, children?: ComponentChildren}} props */
export function Loading({ text, children }) {
  return (
    <main class="centered loading">
      <Hopping />
      <p class="muted" role="status">
        {text}
      </p>
      {children}
    </main>
  );
}

/** Four small pegs in a row, which hop while something is awaited. */
export function Hopping() {
  return (
    <span class="hopping" aria-hidden="true">
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}
