import { AlertOffer } from "../../features/alerts/AlertOffer.jsx";
import { useTabAlerts } from "../../features/alerts/useTabAlerts.js";
import { useGame } from "../../features/table/index.js";
import { isMyTurn } from "../../session/view.js";

/** @param {import("../../session/types.js").View} view */
const otherPeople = ({ room, seat }) =>
  room.seats.filter((player, at) => player && !player.computer && at !== seat);

/**
 * Offers alerts to a player who now waits for someone, and may well put the phone away.
 * @param {{children?: import("preact").ComponentChildren}} props Shown when there is no offer.
 */
export function RoomAlertOffer({ children }) {
  const why = reasonForAlerts(useGame().view);
  return why ? <AlertOffer why={why}>{children}</AlertOffer> : children;
}

/** @param {import("../../session/types.js").View} view */
function reasonForAlerts(view) {
  const { phase, settings, paired } = view.room;
  // A stranger is paired only with someone who stays.
  if (view.seat === null || paired) return null;
  if (phase === "waiting") return "waiting";
  const waits = phase === "playing" && !isMyTurn(view) && otherPeople(view).length > 0;
  return settings.pace === "relaxed" && waits ? "move" : null;
}

/** Calls a player back to a hidden tab, for the same causes as the server would. */
export function TabAlerts() {
  const { view, title } = useGame();
  const { room, seat } = view;
  const others = otherPeople(view);
  const signs = {
    joined: others.length,
    ended: room.phase === "over",
    move: isMyTurn(view),
    rematch: !room.seats[seat ?? -1]?.ready && others.some((player) => player?.ready),
  };
  useTabAlerts(room.id, title, seat === null ? {} : signs);
  return null;
}
