/** What one device can tell the other as it hangs up. */
export const FAREWELLS = /** @type {const} */ ([
  "cancelled",
  "refused",
  "garbled",
  "version",
  "storage",
]);

/** @typedef {typeof FAREWELLS[number] | "cut" | "expired" | "offline" | "server"} Reason */

/** Why linking stopped. */
export class LinkFailure extends Error {
  /**
   * @param {Reason} reason
   * @param {{theirs?: boolean, refusal?: import("../../game/types.js").Refusal}} [details]
   *   `theirs` if the other device said so. The server's `refusal`.
   */
  constructor(reason, { theirs = false, refusal } = {}) {
    super(reason);
    this.reason = reason;
    this.theirs = theirs;
    this.refusal = refusal;
  }
}
