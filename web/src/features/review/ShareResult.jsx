import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";
import { useHinted } from "../hints/useHints.js";
import { breakerName } from "../players/names.js";
import { shareText } from "./shareText.js";

/** @import { Room } from "../../game/types.js" */
/** @import { BoardView } from "../../session/types.js" */

/** @param {{room: Room, board: BoardView, late?: boolean, label?: string}} props */
export function ShareResult({ room, board, late, label }) {
  const text = shareText(room, board, {
    hinted: useHinted(room, board),
    late,
    site: usePublicAddress(),
    name: board.role === "breaker" ? undefined : breakerName(room, board),
  });
  return <ShareButton text={text} label={label} />;
}
