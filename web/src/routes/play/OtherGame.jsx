import { ignore, saveIn, takeUp } from "../../device/syncedSaves.js";
import { replay } from "../../game/replay.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";

/**
 * Offers a game that is under way on another device.
 * @param {{mode: import("../../game/modes.js").LocalMode, name: string}} props
 */
export function OtherGame({ mode, name }) {
  const save = saveIn(mode, name);
  return (
    save && (
      <Notice
        text={t("local-other", { row: replay(save).board.rows.length + 1 })}
        action={t("local-other-take")}
        onAction={() => takeUp(mode, name)}
        onDismiss={() => ignore(mode, name)}
      />
    )
  );
}
