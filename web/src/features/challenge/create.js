import { preferences } from "../../device/preferences.js";
import { roomPath } from "../../session/roomId.js";
import { refusalText, t } from "../../text/index.js";
import { loadLater } from "../../ui/lazy.jsx";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";

/**
 * Makes a challenge and goes to its page, or says why not.
 * @param {import("../../game/protocol.js").CreateChallenge} challenge
 * @param {{replace?: boolean}} [options]
 * @returns {Promise<string | null>} Its id.
 */
export async function createChallenge(challenge, options) {
  const sockets = await loadLater(() => import("../../session/socket.js")).catch(() => null);
  const request = { ...challenge, name: preferences.get().name };
  const answer = await sockets?.askOnce("challenge:create", request);
  if (answer?.ok) navigate(roomPath(answer.party), options);
  else toast(answer ? refusalText(answer.error) : t("challenge-offline"));
  return answer?.ok ? answer.party.id : null;
}
