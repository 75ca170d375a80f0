import { playPath } from "../../session/localAddress.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";

/** @param {{title: string, text: string}} props */
export function Empty({ title, text }) {
  return (
    <section class="card card-empty">
      <DrawnShield />
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      <Button kind="primary" icon="play" href={playPath("solo")}>
        {t("home-play")}
      </Button>
    </section>
  );
}
