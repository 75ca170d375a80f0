import "./rulesLine.css";
import { useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { RulesSheet } from "./RulesSheet.jsx";

/**
 * Says what a game will start with, and opens a sheet to change that.
 * @template {{rules: import("../../game/types.js").Rules}} Chosen
 * @param {import("./RulesSheet.jsx").Choosing<Chosen> & {summary: string}} props
 */
export function RulesLine({ summary, ...choosing }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="rules-line">
      <p>{summary}</p>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t("configure-short")}
      </Button>
      {isOpen && <RulesSheet {...choosing} onClose={() => setOpen(false)} />}
    </div>
  );
}
