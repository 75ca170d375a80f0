/** Chance, from the browser's cryptographic source. */

/** @type {import("../game/rules.js").RandomBelow} */
export function randomBelow(limit) {
  // Numbers past the last whole multiple of the limit would favour the low results.
  const fair = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < fair) return number % limit;
  }
}

/**
 * `randomUUID` would be shorter, but a plain-http address does not have it.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
