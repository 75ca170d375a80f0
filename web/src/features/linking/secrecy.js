/**
 * Encrypts a channel from end to end, with NaCl: a plain-http address has no `crypto.subtle`.
 *
 * The giver commits to its public key before it sees the taker's. So someone in the middle cannot
 * try keys until the two check numbers agree, and has one chance in a million.
 */

import nacl from "tweetnacl";
import { LinkFailure } from "./failure.js";

/** @import { Channel } from "./channel.js" */
/** @typedef {"giver" | "taker"} Side */

const GREETING = "pegbreak-link-1 ";

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(String.fromCharCode.apply(null, /** @type {any} */ (bytes)));

/** @param {string} text */
function toBytes(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {string} key */
const commitmentTo = (key) => GREETING + toText(nacl.hash(toBytes(key)));

/**
 * @param {Channel} channel
 * @param {Side} side
 * @param {string} mine
 * @returns {Promise<string>} The other side's public key.
 */
async function swapKeys(channel, side, mine) {
  if (side === "giver") {
    await channel.send(commitmentTo(mine));
    const theirs = await channel.receive();
    await channel.send(mine);
    return theirs;
  }
  const commitment = await channel.receive();
  if (!commitment.startsWith(GREETING)) throw new LinkFailure("version");
  await channel.send(mine);
  const theirs = await channel.receive();
  if (commitmentTo(theirs) !== commitment) throw new LinkFailure("garbled");
  return theirs;
}

/**
 * Each message has a nonce of its own, so none can be repeated, moved or sent back unnoticed.
 * @param {boolean} fromGiver
 * @param {number} count
 */
function nonceOf(fromGiver, count) {
  const nonce = new Uint8Array(nacl.box.nonceLength);
  new DataView(nonce.buffer).setUint32(0, count * 2 + Number(fromGiver));
  return nonce;
}

/**
 * @param {Channel} channel
 * @param {Side} side
 */
export async function seal(channel, side) {
  const giving = side === "giver";
  const { publicKey, secretKey } = nacl.box.keyPair();
  const mine = toText(publicKey);
  const theirs = await swapKeys(channel, side, mine);
  const key = nacl.box.before(toBytes(theirs), secretKey);
  const digest = nacl.hash(new TextEncoder().encode(giving ? mine + theirs : theirs + mine));
  let [sent, received] = [0, 0];
  return {
    /** Six digits, which are the same on both devices if each has the other's key. */
    check: String(new DataView(digest.buffer).getUint32(0) % 1e6).padStart(6, "0"),
    /** @param {Uint8Array} bytes */
    send: (bytes) => channel.send(toText(nacl.box.after(bytes, nonceOf(giving, sent++), key))),
    async receive() {
      const box = toBytes(await channel.receive());
      const bytes = nacl.box.open.after(box, nonceOf(!giving, received++), key);
      if (!bytes) throw new LinkFailure("garbled");
      return bytes;
    },
  };
}
