import "./avatar.css";
import { Icon } from "../../ui/Icon.jsx";
import { seatName } from "./names.js";

/** @param {{view: import("../../session/types.js").View, seat: number}} props */
export function Avatar({ view: { room, presence }, seat }) {
  const player = room.seats[seat];
  const online = player?.computer ? undefined : presence?.online[seat];
  const nameless = room.seats.length > 2 ? seat + 1 : <Icon name="person" />;
  const initial = player?.named ? [...seatName(room, seat)][0] : nameless;
  return (
    <span
      class="avatar"
      data-seat={player ? seat : "free"}
      data-computer={player?.computer}
      data-online={player && online !== undefined ? String(online) : undefined}
      aria-hidden="true"
    >
      {player && (player.computer || player.bot ? <Icon name="computer" /> : initial)}
    </span>
  );
}
