import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";
import { useHinted } from "../hints/useHints.js";
import { breakerName } from "../players/names.js";
import { shareText } from "./shareText.js";

/** @import { Room } from "../../game/types.js" */

/** @param {{room: Room, board: import("../../session/types.js").BoardView, label?: string}} props */
export function ShareResult({ room, board, label }) {
  const text = shareText(room, board, {
    hinted: useHinted(room, board),
    site: usePublicAddress(),
    name: board.role === "breaker" ? undefined : breakerName(room, board),
  });
  return <ShareButton text={text} label={label} />;
}
