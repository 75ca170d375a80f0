import { sentencesText, t } from "../../text/index.js";

/** @param {import("../../device/syncState.js").SyncOutcome} now What is kept where. */
export function keepingText({ state, reason, games: count = 0, withheld }) {
  if (reason === "storage") return t("history-notKept");
  const here = t("keeping-here", { count });
  if (state === "refused") {
    const why = /** @type {const} */ (["history_full", "too_many_uploads"]).find(
      (known) => known === reason,
    );
    return sentencesText([t(`keeping-refused-${why ?? "other"}`), here]);
  }
  if (withheld) return t("keeping-partly");
  return state === "waiting" ? sentencesText([t("devices-offline"), here]) : t(`keeping-${state}`);
}
