import { markCreated } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { inviteFirst } from "../../features/invitation/inviteFirst.js";
import { soloSettings } from "../../game/modes.js";
import { roomPath } from "../../session/roomId.js";
import { createRoom } from "../../session/socket.js";
import { refusalText } from "../../text/index.js";
import { toast } from "../../ui/Toasts.jsx";

/**
 * Makes a room for one, or says why not. One without a clock can only be meant for watchers.
 * @param {Pick<import("../../game/types.js").Settings, "rules" | "clock">} chosen
 * @returns {Promise<string | undefined>} Its path.
 */
export async function createSoloRoom(chosen) {
  const settings = { ...soloSettings(chosen.rules), clock: chosen.clock };
  const answer = await createRoom({ settings, name: preferences.get().name });
  if (!answer.ok) return void toast(refusalText(answer.error));
  const { id = "" } = answer.room ?? {};
  markCreated(id);
  if (!chosen.clock) inviteFirst.add(id);
  return roomPath({ id });
}
