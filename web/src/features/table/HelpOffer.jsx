import { useEffect } from "preact/hooks";
import { prefer, preferences } from "../../device/preferences.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Notice } from "../../ui/Notice.jsx";
import { navigate } from "../../ui/router.js";
import { useTable } from "./Table.jsx";

/** Whoever has seen the clues of one row and played another can do without. */
const ROWS_TO_SETTLE_IN = 2;

/**
 * A newcomer's offer of the guided game, or of "How to play" where others would have to wait.
 * It gives its line back to the board if it is ignored.
 */
export function HelpOffer() {
  const { view, board, openSheet } = useTable();
  const { rows, ending, role } = board;
  const { helpOffered } = useStored(preferences);
  const lapsed = rows.length >= ROWS_TO_SETTLE_IN || Boolean(ending);
  const withdraw = () => prefer({ helpOffered: true });
  useEffect(() => {
    if (lapsed && !helpOffered && role !== "spectator") withdraw();
  }, [lapsed]);

  if (helpOffered || lapsed) return null;
  return (
    <Notice
      text={t("notice-help")}
      action={t(view.local ? "help-learn" : "help-title")}
      onAction={() => (view.local ? navigate("/learn") : openSheet("help"))}
      onDismiss={withdraw}
    />
  );
}
