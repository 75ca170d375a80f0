import { t } from "../../text/index.js";

/** @param {import("../../device/keeping.js").KeepingState} now What is kept where. */
export function keepingText({ state, reason, games: count = 0, withheld }) {
  if (reason === "storage") return t("history-notKept");
  if (state === "refused") {
    const why = /** @type {const} */ (["history_full", "too_many_uploads"]).find(
      (known) => known === reason,
    );
    return t(`keeping-refused-${why ?? "other"}`, { count });
  }
  if (withheld) return t("keeping-partly");
  return t(`keeping-${state}`, { count });
}
