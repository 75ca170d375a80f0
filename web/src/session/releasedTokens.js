/**
 * An earlier release linked devices by copying tokens. They become one player here, and this device
 * goes on with a token that no other has. Each step can be repeated, by a later page or another tab.
 */

import { newToken, releasedTokens, token } from "../device/identity.js";
import { linkBoth } from "./linking.js";

/**
 * @param {(token: string) => import("./connection.js").Socket} socketFor
 * @returns {Promise<boolean>} False if it must be tried again.
 */
export async function uniteTokens(socketFor) {
  for (let left = releasedTokens.get(); left; left = releasedTokens.get()) {
    if (!left.own) {
      const tokens = [...new Set([token.get(), ...left.tokens])].filter(Boolean);
      releasedTokens.set({ tokens, own: newToken() });
    } else if (left.tokens.length === 0) {
      token.set(left.own);
      releasedTokens.remove();
    } else if (!(await take(left.tokens[0], left.own, socketFor))) {
      return false;
    }
  }
  return true;
}

/**
 * @param {string} shared
 * @param {string} own
 * @param {Parameters<typeof uniteTokens>[0]} socketFor
 */
async function take(shared, own, socketFor) {
  const outcome = await linkBoth(socketFor(shared), socketFor(own));
  const reason = outcome.step === "failed" ? outcome.refusal?.reason : undefined;
  const isFinal = reason === "device_removed" || reason === "too_many_devices";
  if (outcome.step === "failed" && !isFinal) return false;
  const left = releasedTokens.get();
  // Another tab may have finished, or begun at the same moment with a token of its own.
  if (left?.own !== own) return true;
  // A main token that cannot be linked stays, with whatever the server has to say to it.
  const stays = isFinal && shared === token.get();
  const tokens = left.tokens.filter((other) => other !== shared);
  releasedTokens.set({ tokens, own: stays ? shared : own });
  return true;
}
