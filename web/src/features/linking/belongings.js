/** What linking copies: all that an exported file holds, and the tokens. */

import { BundleError, makeBundle, mergeBundle, parseBundle } from "../../device/bundle.js";
import { adoptKeyring, isKeyring, keyring } from "../../device/identity.js";
import { storageWorks } from "../../device/storage.js";
import { LinkFailure } from "./failure.js";

/** @returns {never} */
function blameStorage() {
  throw new LinkFailure("storage");
}

export const pack = async () => ({
  keyring: keyring(),
  bundle: await makeBundle().catch(blameStorage),
});

/** @param {unknown} data */
function readBundle(data) {
  try {
    return parseBundle(data);
  } catch (error) {
    const newer = error instanceof BundleError && error.reason === "newer";
    throw new LinkFailure(newer ? "version" : "garbled");
  }
}

/** @param {Awaited<ReturnType<typeof pack>>} given */
export async function keep(given) {
  const bundle = readBundle(given.bundle);
  if (!isKeyring(given.keyring)) throw new LinkFailure("garbled");
  if (!storageWorks()) blameStorage();
  // First, or Home in another tab could find the rooms that arrive, and no seat in them.
  adoptKeyring(given.keyring);
  return mergeBundle(bundle).catch(blameStorage);
}
