/** What two devices say to each other: both agree, one sends a value in parts, the other keeps it. */

import { LinkFailure } from "./failure.js";
import { seal } from "./secrecy.js";

/** @import { Channel } from "./channel.js" */

/**
 * @typedef {object} Person
 * @property {(check: string) => Promise<unknown>} agree Settles once they have said that it matches.
 * @property {(share: number) => void} onProgress From 0 to 1, once both have agreed.
 */

/** Sealed and in base64, with its frame, a part fits in the relay's 12,000 characters. */
const PART_BYTES = 8900;
const MOST_BYTES = 100_000_000;

/** @param {unknown} value */
const encode = (value) => new TextEncoder().encode(JSON.stringify(value));
/** @param {Uint8Array} bytes */
const decode = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/**
 * @param {Channel} channel
 * @param {import("./secrecy.js").Side} side
 * @param {Person} person
 */
async function meet(channel, side, { agree, onProgress }) {
  const line = await seal(channel, side);
  await Promise.race([agree(line.check), channel.failed]);
  await line.send(encode("agreed"));
  await line.receive();
  onProgress(0);
  return line;
}

/**
 * Settles once the other device has kept it.
 * @param {Channel} channel
 * @param {Person} person
 * @param {() => Promise<unknown>} pack Not called until both have agreed.
 */
export async function give(channel, person, pack) {
  const line = await meet(channel, "giver", person);
  const bytes = encode(await pack());
  await line.send(encode(bytes.length));
  const arrivals = [];
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    const end = Math.min(at + PART_BYTES, bytes.length);
    arrivals.push(
      line.send(bytes.subarray(at, end)).then(() => person.onProgress(end / bytes.length)),
    );
  }
  await Promise.all(arrivals);
  await line.receive();
}

/**
 * @template T
 * @param {Channel} channel
 * @param {Person} person
 * @param {(value: any) => Promise<T>} keep Not called until all has arrived.
 * @returns {Promise<{kept: T, told: Promise<unknown>}>} `told` settles once the giver knows, or is gone.
 */
export async function take(channel, person, keep) {
  const line = await meet(channel, "taker", person);
  const length = decode(await line.receive());
  if (!(length <= MOST_BYTES)) throw new LinkFailure("storage");
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const part = await line.receive();
    bytes.set(part, at);
    at += part.length;
    person.onProgress(at / length);
  }
  const kept = await keep(decode(bytes));
  return { kept, told: line.send(encode("kept")).catch(() => {}) };
}
