import { isHost } from "../../session/view.js";
import { t } from "../../text/index.js";
import { toast } from "../../ui/Toasts.jsx";
import { seatName } from "../players/names.js";
import { termsText } from "./terms.js";

/** @import { View } from "../../session/types.js" */

/**
 * Says who comes and goes, and what a change of settings has undone.
 * @param {import("../../game/types.js").RoomEvent} event
 * @param {View} before
 * @param {View} view
 */
export function announce({ type, seat, how = "left" }, before, view) {
  if (type === "settings_changed") {
    const news = newsOfSettings(before, view);
    if (news) toast(news);
  } else if (type === "player_joined" && seat !== undefined && seat !== view.seat) {
    toast(t("event-joined", { name: seatName(view.room, seat) }));
  } else if (type === "player_left" && seat !== undefined && seat !== before.seat) {
    toast(t(`event-${how}`, { name: seatName(before.room, seat) }));
  }
}

/** @param {View} view */
const hasSetCode = ({ boards }) =>
  boards.some(({ role, code_set }) => role === "maker" && code_set);

/** @param {View} view */
const isReady = ({ room, seat }) => room.seats[seat ?? -1]?.ready;

/**
 * @param {View} before
 * @param {View} view
 */
function newsOfSettings(before, view) {
  if (before.room.game !== view.room.game) return null;
  if (hasSetCode(before) && !hasSetCode(view)) return t("configure-codeCleared");
  if (isHost(view)) return null;
  if (isReady(before) && !isReady(view)) return t("configure-askAgain");
  const { phase, settings, next_settings, upcoming = settings } = view.room;
  // After a game, a notice says what is next for as long as that matters.
  if (next_settings) return null;
  const chosen = phase === "playing" ? settings : upcoming;
  const terms = termsText(view, chosen, before.room.upcoming ?? chosen);
  return t("configure-changed", { settings: terms });
}
