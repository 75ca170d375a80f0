import { t } from "../text/index.js";
import { Button } from "./Button.jsx";
import { DrawnShield } from "./DrawnShield.jsx";
import { useTitle } from "./hooks.js";

/**
 * Says why there is nothing to show, and offers a way on.
 * @param {{title: string, text: string, children?: import("preact").ComponentChildren}} props
 */
export function DeadEnd({ title, text, children }) {
  useTitle(title);
  return (
    <main class="centered">
      <DrawnShield />
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      {children}
      <Button href="/">{t("menu-home")}</Button>
    </main>
  );
}
