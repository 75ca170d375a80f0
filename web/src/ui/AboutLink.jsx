import { t } from "../text/index.js";
import { Button } from "./Button.jsx";

/** The screen from which /about was last opened, to which its header leads back. */
export let openedFrom = "";

function noteScreen() {
  openedFrom = location.pathname + location.search;
}

/** @param {{kind?: "plain" | "quiet", brief?: boolean}} props `brief` shows only its icon. */
export function AboutLink({ kind = "quiet", brief }) {
  const label = t("about-title");
  return (
    <Button kind={kind} icon="info" label={label} href="/about" onClick={noteScreen}>
      {!brief && label}
    </Button>
  );
}
